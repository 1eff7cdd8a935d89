import { countVotes } from './voting.js';

const escapeHtml = (value) => String(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const renderPage = (title, body) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escapeHtml(title)}</title>
<h1>${escapeHtml(title)}</h1>
${body}
</html>`;

export function renderHomePage(polls) {
  const links = polls.map(
    ([id, { question }]) => `<li><a href="/polls/${encodeURIComponent(id)}">${escapeHtml(question)}</a></li>`,
  );
  return renderPage('PollCast', `<ul>${links.join('')}</ul>`);
}

export function renderPollPage(id, poll, notice) {
  const choices = poll.options.map(
    (option) => `<label><input type="radio" name="option" value="${escapeHtml(option)}"> ${escapeHtml(option)}</label>`,
  );
  const rows = poll.options.map(
    (option) => `<tr><th>${escapeHtml(option)}</th><td>${countVotes(poll, option)}</td></tr>`,
  );
  return renderPage(
    poll.question,
    `${notice ? `<p role="status">${escapeHtml(notice)}</p>` : ''}
<form method="post" action="/polls/${encodeURIComponent(id)}/votes">
${choices.join('\n')}
<label>Email <input type="email" name="email" required></label>
<button>Vote</button>
</form>
<table>${rows.join('')}</table>`,
  );
}
