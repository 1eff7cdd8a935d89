import assert from 'node:assert/strict';
import { Given, Then, When } from '@cucumber/cucumber';

Given('an empty repository', function () {
  this.terminal.commit();
});

Given('the PollCast project', function () {
  this.terminal.copy('examples/pollcast');
  this.terminal.commit();
});

Given('the file {string}:', function (file, text) {
  this.terminal.write(file, `${text}\n`);
});

Given('{string} says {string} in place of {string}', function (file, to, from) {
  const text = this.terminal.read(file);
  assert.ok(text.includes(from), `${file} does not contain "${from}"`);
  this.terminal.write(file, text.replace(from, to));
});

Given('the work is committed', function () {
  this.terminal.commit();
});

Given('{string} has been run', function (commandLine) {
  const { status, output } = this.terminal.run(commandLine);
  assert.equal(status, 0, output);
});

When('I run {string}', function (commandLine) {
  this.result = this.terminal.run(commandLine);
});

When('I run {string} with the input:', function (commandLine, input) {
  this.result = this.terminal.run(commandLine, input);
});

Then('it exits with {int}', function (status) {
  assert.equal(this.result.status, status, this.result.output);
});

Then('it prints {string}', function (text) {
  assert.ok(this.result.output.includes(text), `Expected "${text}" in the output:\n${this.result.output}`);
});

Then('{string} holds {string}', function (file, text) {
  assert.ok(this.terminal.read(file).includes(text), `Expected "${text}" in ${file}:\n${this.terminal.read(file)}`);
});

Then('{string} does not hold {string}', function (file, text) {
  assert.ok(!this.terminal.read(file).includes(text), `Unexpected "${text}" in ${file}:\n${this.terminal.read(file)}`);
});

Then('there is no {string}', function (file) {
  assert.ok(!this.terminal.has(file));
});
