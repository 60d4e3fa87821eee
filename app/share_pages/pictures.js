// Stands in for the studio's pictures.js, which needs the server. Here the page brings its chips with it.

export const chip = (name, { section }) => [...section.querySelectorAll(".prompt .chip")].find(({ alt }) => alt === name).cloneNode();
