import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import Yadda from 'yadda';
import { createShippingSteps } from './step-definitions/shipping.mjs';

const featuresDirectory = process.argv[2];
const parser = new Yadda.parsers.FeatureParser({ leftPlaceholderChar: '<', rightPlaceholderChar: '>' });

for (const file of fs.readdirSync(featuresDirectory)) {
  // Yadda has no Rule keyword, so each Rule's title and description are removed.
  const text = fs.readFileSync(path.join(featuresDirectory, file), 'utf8').replace(/^ *Rule:.*\n(.+\n)*/gm, '');
  for (const { title, steps } of parser.parse(text).scenarios) {
    test(title, () => Yadda.createInstance(createShippingSteps()).run(steps));
  }
}
