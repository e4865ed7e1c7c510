import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import {
  type BorrowedHeapCharPointer,
  type EvalDetectModule,
  EvalFlags,
  type HostRefId,
  type IntrinsicsFlags,
  type JSContextPointer,
  type JSValueConstPointerPointer,
  type JSValuePointer,
  type QuickJSEmscriptenModule,
} from "@jitl/quickjs-ffi-types";
import loadQuickJS from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import { QuickJSFFI } from "@jitl/quickjs-wasmfile-release-sync/ffi";
import { SCRIPT_LIMITS } from "../../../engine/script/script.js";

/** TypeScript has these only among a browser's types. */
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  Instance: new (module: object, imports: object) => object;
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
};

/** A value in the interpreter's memory. Whoever is handed one frees it. */
export type GuestValue = JSValuePointer;

/** The interpreter asks whether to go on once in so many steps. */
export const STEPS_IN_TICK = 10_000;
/** With more, the thread's own stack can run out first. */
const STACK_BYTES = 192 * 1024;
const RESERVE_BYTES = 512 * 1024;
const ARGUMENT_LIMIT = 4;
const ALL_BUILT_INS = 0 as IntrinsicsFlags;

/** The script threw. */
export class Thrown {
  readonly error: GuestValue;

  constructor(error: GuestValue) {
    this.error = error;
  }
}

export class OutOfMemory extends Error {}

let compiled: Promise<object> | undefined;

/**
 * QuickJS in a WebAssembly instance of its own, which is thrown away whole. It is driven through its C
 * interface, since a call to the host through quickjs-emscripten's handles takes some twenty times as long.
 */
export class Machine {
  readonly undefined: GuestValue;
  /** Asked at every tick. */
  mustStop: () => boolean = () => false;
  readonly #wasm: QuickJSEmscriptenModule;
  readonly #ffi: QuickJSFFI;
  readonly #context: JSContextPointer;
  readonly #functions: ((args: GuestValue[]) => GuestValue)[] = [];
  readonly #arguments: Uint32Array;
  #reserve: number;

  static async start(): Promise<Machine> {
    const path = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
    compiled ??= readFile(path).then((bytes) => WebAssembly.compile(bytes));
    const module = await compiled;
    // QuickJS's own memory limit does not count the sizes of blocks here, so the cap is the memory itself.
    const pages = SCRIPT_LIMITS.megabytes * 16;
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const load = loadQuickJS as unknown as (options: object) => Promise<QuickJSEmscriptenModule>;
    const wasm = await load({
      wasmMemory,
      instantiateWasm: (imports: object, done: (instance: object) => void) =>
        done(new WebAssembly.Instance(module, imports)),
      printErr: () => {},
    });
    return new Machine(wasm, wasmMemory.buffer);
  }

  private constructor(wasm: QuickJSEmscriptenModule, memory: ArrayBuffer) {
    const ffi = new QuickJSFFI(wasm);
    const words = new Uint32Array(memory);
    const unused = (): never => {
      throw new Error("The sandbox has no modules to load.");
    };
    // Arguments lie in a row, and asking for each one's address would cost a call.
    const stride = ffi.QTS_ArgvGetJSValueConstPointer(0 as JSValuePointer, 1);
    wasm.callbacks = {
      callFunction: (_, __, ___, count, argv, id) => {
        const args: GuestValue[] = [];
        for (let at = 0; at < count; at++) args.push((argv + at * stride) as GuestValue);
        return (this.#functions[id - 1] as (args: GuestValue[]) => GuestValue)(args);
      },
      shouldInterrupt: () => (this.mustStop() ? 1 : 0),
      freeHostRef: () => {},
      loadModuleSource: unused,
      normalizeModule: unused,
    };
    const runtime = ffi.QTS_NewRuntime();
    ffi.QTS_RuntimeSetMaxStackSize(runtime, STACK_BYTES);
    ffi.QTS_RuntimeEnableInterruptHandler(runtime);
    this.#wasm = wasm;
    this.#ffi = ffi;
    this.#context = ffi.QTS_NewContext(runtime, ALL_BUILT_INS);
    this.undefined = ffi.QTS_GetUndefined() as number as GuestValue;
    const first = wasm._malloc(4 * ARGUMENT_LIMIT) / 4;
    this.#arguments = words.subarray(first, first + ARGUMENT_LIMIT);
    this.#reserve = wasm._malloc(RESERVE_BYTES);
  }

  /** Runs a module, and answers its exports. */
  load(source: string, file: string): GuestValue {
    const flags = EvalFlags.JS_EVAL_TYPE_MODULE as EvalFlags;
    return this.#withText(source, (text, length) =>
      this.#settled(this.#ffi.QTS_Eval(this.#context, text, length, file, 0 as EvalDetectModule, flags)),
    );
  }

  /** The arguments stay the caller's. */
  call(callee: GuestValue, ...args: GuestValue[]): GuestValue {
    this.#arguments.set(args);
    const list = this.#arguments.byteOffset as JSValueConstPointerPointer;
    return this.#settled(this.#ffi.QTS_Call(this.#context, callee, this.undefined, args.length, list));
  }

  member(holder: GuestValue, name: string): GuestValue {
    const key = this.text(name);
    const value = this.#ffi.QTS_GetProp(this.#context, holder, key);
    this.free(key);
    return value;
  }

  /** The function borrows its arguments, and gives away its result. */
  function(body: (args: GuestValue[]) => GuestValue): GuestValue {
    return this.#ffi.QTS_NewFunction(
      this.#context,
      "host",
      0,
      false,
      this.#functions.push(body) as HostRefId,
    );
  }

  /** What a function answers in order to throw. */
  throw(error: GuestValue): GuestValue {
    const thrown = this.#ffi.QTS_Throw(this.#context, error);
    this.free(error);
    return thrown;
  }

  number(number: number): GuestValue {
    return this.#ffi.QTS_NewFloat64(this.#context, number);
  }

  flag(flag: boolean): GuestValue {
    return this.share((flag ? this.#ffi.QTS_GetTrue() : this.#ffi.QTS_GetFalse()) as number as GuestValue);
  }

  text(text: string): GuestValue {
    return this.#withText(text, (bytes) => this.#ffi.QTS_NewString(this.#context, bytes));
  }

  share(value: GuestValue): GuestValue {
    return this.#ffi.QTS_DupValuePointer(this.#context, value);
  }

  free(value: GuestValue): void {
    this.#ffi.QTS_FreeValuePointer(this.#context, value);
  }

  numberOf(value: GuestValue): number {
    return this.#ffi.QTS_GetFloat64(this.#context, value);
  }

  textOf(value: GuestValue): string {
    const bytes = this.#ffi.QTS_GetString(this.#context, value);
    if (!bytes) throw new OutOfMemory();
    const text = this.#wasm.UTF8ToString(bytes as number as BorrowedHeapCharPointer);
    this.#ffi.QTS_FreeCString(this.#context, bytes);
    return text;
  }

  /** Runs `work` with memory that the script could not use up. */
  withReserve<Result>(work: () => Result): Result {
    this.#wasm._free(this.#reserve);
    this.#reserve = 0;
    const result = work();
    this.#reserve = this.#wasm._malloc(RESERVE_BYTES);
    return result;
  }

  #settled(result: GuestValue): GuestValue {
    if (!result) throw new OutOfMemory();
    const error = this.#ffi.QTS_ResolveException(this.#context, result);
    if (!error) return result;
    this.free(result);
    throw new Thrown(error);
  }

  #withText(text: string, use: (bytes: BorrowedHeapCharPointer, length: number) => GuestValue): GuestValue {
    const length = this.#wasm.lengthBytesUTF8(text);
    const bytes = this.#wasm._malloc(length + 1);
    if (!bytes) throw new OutOfMemory();
    this.#wasm.stringToUTF8(text, bytes as never, length + 1);
    const value = use(bytes as BorrowedHeapCharPointer, length);
    this.#wasm._free(bytes);
    return value;
  }
}
