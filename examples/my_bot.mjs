// pragt arena "cmd:node examples/my_bot.mjs" random
import { stdin } from "node:process";
import { createInterface } from "node:readline";

// Buy the dearest card in reach, or else take the gems that this seat has fewest of.
function choose(view) {
  const { tokens } = view.players[view.seat];
  const liking = (move) => {
    const [verb, ...words] = move.split(" ");
    if (verb === "buy") return 100 + Number(words[0]); // higher levels have higher ids
    if (verb === "take") return words.reduce((sum, colour) => sum + 10 - tokens[colour], 0);
    if (verb === "return") return tokens[words[0]];
    return 0;
  };
  return view.legal_moves.reduce((best, move) => (liking(move) > liking(best) ? move : best));
}

for await (const line of createInterface({ input: stdin })) {
  const message = JSON.parse(line);
  if (message.type === "choose") console.log(JSON.stringify({ move: choose(message.view) }));
}
