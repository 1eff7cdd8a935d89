import fs from 'node:fs';
import { createApp } from './app.js';

const { PORT = 3000, POLLS = 'polls.json' } = process.env;

if (!fs.existsSync(POLLS)) {
  fs.writeFileSync(POLLS, JSON.stringify({ pets: { question: 'Best pet?', options: ['cats', 'dogs'], votes: {} } }));
}

createApp(POLLS).listen(PORT, '127.0.0.1', (error) => {
  if (error) throw error;
  console.log(`PollCast is at http://127.0.0.1:${PORT}`);
});
