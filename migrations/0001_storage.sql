ALTER TABLE `campaigns` ADD `bytes` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `log_channel` ON `log` (`campaign`,`channel`,`number`,`status`,`played`);--> statement-breakpoint
UPDATE `campaigns` SET `bytes` =
	(SELECT coalesce(sum(length(`bytes`)), 0) FROM `blobs` WHERE `campaign` = `campaigns`.`id`) +
	(SELECT coalesce(sum(octet_length(`body`)), 0) FROM `log` WHERE `campaign` = `campaigns`.`id`
		AND `number` <= (SELECT `number` FROM `snapshots` WHERE `campaign` = `campaigns`.`id`));
