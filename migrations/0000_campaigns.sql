CREATE TABLE `blobs` (
	`campaign` integer NOT NULL,
	`hash` text NOT NULL,
	`bytes` blob NOT NULL,
	PRIMARY KEY(`campaign`, `hash`),
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `campaigns` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`server` text NOT NULL,
	`secret` text NOT NULL,
	`name` text NOT NULL,
	`wake_at` integer
);
--> statement-breakpoint
CREATE INDEX `campaigns_server` ON `campaigns` (`server`);--> statement-breakpoint
CREATE INDEX `campaigns_wake_at` ON `campaigns` (`wake_at`);--> statement-breakpoint
CREATE TABLE `links` (
	`campaign` integer NOT NULL,
	`channel` text NOT NULL,
	`rank` integer NOT NULL,
	PRIMARY KEY(`campaign`, `channel`),
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `log` (
	`campaign` integer NOT NULL,
	`number` integer NOT NULL,
	`format` integer NOT NULL,
	`request` text,
	`channel` text NOT NULL,
	`status` text NOT NULL,
	`played` integer NOT NULL,
	`body` text NOT NULL,
	PRIMARY KEY(`campaign`, `number`),
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `log_request` ON `log` (`request`);--> statement-breakpoint
CREATE TABLE `owed` (
	`id` integer PRIMARY KEY NOT NULL,
	`campaign` integer NOT NULL,
	`channel` text NOT NULL,
	`nonce` text NOT NULL,
	`receipt` text,
	`post` blob NOT NULL,
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `snapshots` (
	`campaign` integer PRIMARY KEY NOT NULL,
	`number` integer NOT NULL,
	`format` integer NOT NULL,
	`state` text NOT NULL,
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `threads` (
	`campaign` integer NOT NULL,
	`key` text NOT NULL,
	`id` text NOT NULL,
	`members` text NOT NULL,
	PRIMARY KEY(`campaign`, `key`),
	FOREIGN KEY (`campaign`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `trackers` (
	`campaign` integer NOT NULL,
	`channel` text NOT NULL,
	`server` text NOT NULL,
	`dirty` integer NOT NULL,
	`posts` integer DEFAULT 0 NOT NULL,
	`shown` text,
	PRIMARY KEY(`campaign`, `channel`)
);
