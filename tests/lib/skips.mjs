// A reporter for node --test. It names the tests that did not run, and where CI is set, it fails the run.
export default async function* reportSkips(events) {
  const skipped = [];
  for await (const { type, data } of events) {
    if (type === "test:pass" && data.skip) skipped.push(`  ${data.name}: ${data.skip}\n`);
  }
  if (skipped.length === 0) return;
  if (process.env.CI) process.exitCode = 1;
  yield `\nNOT RUN${process.env.CI ? ", which is a failure where CI is set" : ""}:\n${skipped.join("")}`;
}
