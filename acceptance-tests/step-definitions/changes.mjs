import assert from 'node:assert/strict';
import { Given } from '@cucumber/cucumber';

Given('a written change {string} in which voters are told {string}', function (name, notice) {
  const { terminal } = this;
  const changeDirectory = `openspec/changes/${name}`;
  const expectSuccess = (commandLine) => {
    const { status, output } = terminal.run(commandLine);
    assert.equal(status, 0, output);
  };
  expectSuccess(`spec propose ${name} --modify 'voting#Casting a vote' --modify 'voting#Only valid votes count'`);
  terminal.write(`${changeDirectory}/proposal.md`, '## Why\nVoters deserve other words.\n');
  terminal.write(`${changeDirectory}/design.md`, '## Decisions\nOnly the notice changes.\n');
  terminal.write(`${changeDirectory}/tasks.md`, '- [x] Change the notice\n');
  const deltaPath = `${changeDirectory}/specs/voting/spec.md`;
  terminal.write(deltaPath, terminal.read(deltaPath).replaceAll('Thank you for voting.', notice));
  expectSuccess('spec extract');
  terminal.commit();
});
