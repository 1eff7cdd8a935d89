import fs from 'node:fs';

/** Polls in one JSON file: `{ [id]: { question, options, votes: { [email]: option } } }`. */
export function openStore(file) {
  const readAll = () => JSON.parse(fs.readFileSync(file, 'utf8'));
  return {
    list: () => Object.entries(readAll()),
    find: (id) => new Map(Object.entries(readAll())).get(id),
    save(id, poll) {
      fs.writeFileSync(`${file}.new`, JSON.stringify({ ...readAll(), [id]: poll }, undefined, 2));
      fs.renameSync(`${file}.new`, file);
    },
  };
}
