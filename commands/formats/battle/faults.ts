export { refuseWhole } from "../fields/faults.js";
