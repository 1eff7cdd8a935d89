import express from 'express';
import { renderHomePage, renderPollPage } from './pages.js';
import { openStore } from './store.js';
import { castVote } from './voting.js';

export function createApp(dataFile) {
  const store = openStore(dataFile);
  const app = express();
  app.use(express.urlencoded());

  app.param('id', (_request, response, next, id) => {
    response.locals.poll = store.find(id);
    if (response.locals.poll) next();
    else response.sendStatus(404);
  });

  app.get('/', (_request, response) => response.send(renderHomePage(store.list())));

  app.get('/polls/:id', (request, response) => response.send(renderPollPage(request.params.id, response.locals.poll)));

  app.post('/polls/:id/votes', (request, response) => {
    const { poll } = response.locals;
    const { status, notice } = castVote(poll, String(request.body?.email ?? ''), request.body?.option);
    if (status === 200) store.save(request.params.id, poll);
    response.status(status).send(renderPollPage(request.params.id, poll, notice));
  });

  return app;
}
