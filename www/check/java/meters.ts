// Sets and reads what harness/Meter.java and harness/Scale.java measure.
import type { Outcome } from "#engine";
import type { Instrumented } from "../compiled/instrument.ts";
import { workOf } from "../sandbox/work.ts";
import type { Handle, Jvm } from "./jvm.ts";

interface MeterStatics {
  begin(lines: number): Promise<void>;
  turns(): Promise<Handle>;
  spent(): Promise<Handle>;
}

interface ScaleStatics {
  gauge(): Promise<Handle>;
  begin(places: number): Promise<void>;
  most(): Promise<number>;
}

export interface Meter {
  /** Before each run of a program that has this meter's probes. */
  begin(probed: Instrumented): Promise<void>;
  read(): Promise<Pick<Outcome, "work" | "heldBytes">>;
}

export async function startMeters(jvm: Jvm): Promise<Record<"work" | "memory", Meter>> {
  const meter = jvm.statics<MeterStatics>("$stepstones/Meter");
  const scale = jvm.statics<ScaleStatics>("$stepstones/Scale");
  const gauge = await scale.gauge();
  jvm.betweenSlices(() => {
    jvm.peek(gauge, Int32Array)[0] = jvm.usedBytes();
  });
  const numbers = (array: Handle): number[] => Array.from(jvm.view(array, BigInt64Array), Number);

  return {
    work: {
      begin: ({ code }) => meter.begin(code.split("\n").length),
      async read() {
        const ms = numbers(await meter.spent()).map((nanoseconds) => nanoseconds / 1e6);
        return { work: workOf(numbers(await meter.turns()), ms) };
      },
    },
    memory: {
      begin: ({ sites }) => scale.begin(sites.length),
      read: async () => ({ heldBytes: await scale.most() }),
    },
  };
}
