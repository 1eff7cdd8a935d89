/**
 * Returns the innermost `features` directory that contains `featureFile`, or else its parent directory, which is empty
 * for a file in the project root.
 */
export const getFeaturesDirectory = (featureFile: string): string =>
  /^(.*\/)?features(?=\/)/.exec(featureFile)?.[0] ?? featureFile.replace(/\/?[^/]*$/, '');
