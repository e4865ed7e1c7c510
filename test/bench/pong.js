// The least that a discord.js bot can do, as a baseline.
import { Client, Events, GatewayIntentBits, SlashCommandBuilder } from "discord.js";

const client = new Client({
  intents: [GatewayIntentBits.Guilds],
  rest: { api: process.env.DISCORD_API_URL },
});
client.on(Events.InteractionCreate, (interaction) => interaction.reply("pong"));
client.once(Events.ClientReady, async ({ application }) => {
  await application.commands.set([new SlashCommandBuilder().setName("ping").setDescription("Answers pong")]);
  console.log("The pong bot is ready.");
});
await client.login(process.env.DISCORD_TOKEN);
