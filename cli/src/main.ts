// A command imports its code when it runs, so that it does not wait for the others'.
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addAccountCommands } from './accounts/commands';
import { addBackupCommands } from './backup/commands';
import { addGhostCommands } from './ghost/commands';
import { addHashiCommands } from './hashi/commands';
import { addPlayCommand } from './play/commands';
import { addServeCommand } from './serve/commands';
import { addInviteCommand } from './sign-up/commands';
import { addStatsCommands } from './stats/commands';

const program = new Command('reverse-hangman')
  .description('Word games for friends, on your own server.')
  .version(manifest.version);

program.commandsGroup('Host:');
addServeCommand(program);
addBackupCommands(program);
addAccountCommands(program);
addInviteCommand(program);
addStatsCommands(program);

program.commandsGroup('Play:');
addPlayCommand(program);
addHashiCommands(program);
addGhostCommands(program);

program.commandsGroup('Help:').helpCommand('help [command]', 'say more about a command');

await program.parseAsync();
