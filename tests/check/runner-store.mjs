// All of the page's store that a report's card reads.
export const say = (text) => text.en;
