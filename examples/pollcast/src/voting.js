const EMAIL_PATTERN = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;

/** Records a valid vote in `poll`. Returns the HTTP status and the notice for the voter. */
export function castVote(poll, address, option) {
  const email = address.trim().toLowerCase();
  if (!EMAIL_PATTERN.test(email)) return { status: 400, notice: 'Enter a valid email address.' };
  if (!poll.options.includes(option)) return { status: 400, notice: 'Choose one of the options.' };
  const hasVoted = Object.hasOwn(poll.votes, email);
  poll.votes[email] = option;
  return { status: 200, notice: hasVoted ? 'Your vote has been changed.' : 'Thank you for voting.' };
}

export const countVotes = (poll, option) => Object.values(poll.votes).filter((choice) => choice === option).length;
