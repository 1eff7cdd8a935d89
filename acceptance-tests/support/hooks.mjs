import { After, Before, setDefaultTimeout } from '@cucumber/cucumber';
import { Terminal } from './pages/terminal.mjs';

setDefaultTimeout(120_000);

Before(function () {
  this.terminal = new Terminal();
});

After(function () {
  this.terminal.close();
});
