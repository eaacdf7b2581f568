// The worker that compiles and runs a learner's C++.
import { serve } from "../sandbox/protocol.ts";
import { startCpp } from "./cases.ts";

// A stack trace would quote this worker's address, which is all of its source.
Object.assign(Error, { stackTraceLimit: 0 });

serve(startCpp);
