// Follows a listing. Each line in holds one call's arguments as JSON, and each line out its answer.
require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => console.log(JSON.stringify(solution(...JSON.parse(line)))));
