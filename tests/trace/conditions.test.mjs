import { testLanguages } from "./conditions.mjs";

await testLanguages("javascript", "python");
