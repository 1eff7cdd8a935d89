// The names that tools give to environment files and to dependency directories.

export const ENV_FILE_PATTERN = /(^|\/)(\.env(rc|[.-][^/]*)?|[^/]+\.env|\.dev\.vars)$/;
const ENV_TEMPLATE_PATTERN = /(^|[/.-])(example|sample|template|dist|defaults|schema)(\.[^/]*)?$/;

/** Whether `file` is an environment file with real values, unlike a template such as `.env.example`. */
export const isPrivateEnvFile = (file: string): boolean =>
  ENV_FILE_PATTERN.test(file) && !ENV_TEMPLATE_PATTERN.test(file);

/** Matches a path up to the end of its outermost directory of installed packages or compiled Python modules. */
export const DEPENDENCY_DIRECTORY_PATTERN =
  /^(?:[^/]+\/)*?(?:node_modules|bower_components|\.pnpm-store|\.?venv|\.tox|__pycache__|vendor\/bundle)(?=\/|$)/;
