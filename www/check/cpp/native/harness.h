// Calls a learner's solution, and holds the probes that are put into it. program.ts is the other side.
#pragma once
#include "library.h"

#define STEPSTONES_IMPORT(name) __attribute__((import_module("stepstones"), import_name(#name)))

namespace stepstones {

// Ends the run. `end` is one of the checker's endings.
[[noreturn]] STEPSTONES_IMPORT(fail) void fail(const char* end, const char* text);
// These start and stop the clock and the scale.
void start();
void stop();

// The edit to run, when several are compiled together.
extern int pick;

constexpr int mostLines = 4096;
// Volatile, since a trap can end the run between any two statements.
extern "C" volatile int stepstones_line;
extern "C" volatile bool stepstones_ran[mostLines];
// By line: the turns and calls so far, and how many more times it runs before it is timed again.
extern unsigned long long turns[mostLines];
extern int naps[mostLines];
// A line's turns between two polls, less one. It is zero while a line is being timed, or once the time is up.
extern unsigned stride;

// Charges the line that was being timed, and starts on this one unless it naps.
void lap(int line);
// Charges it too, and ends the run if its time is up.
void poll();

inline void at(int line) {
  // A read that may trap must not be put off to a later line.
  asm volatile("" ::: "memory");
  stepstones_line = line;
  stepstones_ran[line % mostLines] = true;
}

// Before code that can hide work.
inline void clockIn(int line) {
  if (--naps[line % mostLines] < 0 || stride == 0) lap(line % mostLines);
}

inline void tick(int line = stepstones_line) {
  if ((++turns[line % mostLines] & stride) == 0) poll();
}

// A loop's turn or a call. When it ends, the run is back on `resumedLine`: the loop's head, or the caller's line.
// `isTimed` is whether the rest of that line can hide work, so that its clock must start again.
template <bool isTimed> struct Visit {
  int resumedLine;
  Visit(int countedLine, int resumedLine) : resumedLine(resumedLine) {
    stepstones_line = resumedLine;
    tick(countedLine);
  }
  ~Visit() {
    stepstones_line = resumedLine;
    if constexpr (isTimed) clockIn(resumedLine);
  }
};

// A local number that has no value gets one that stands out, since on the judge it may hold anything.
template <class T> void leaveBlank(T* first, size_t bytes) {
  if constexpr (std::is_arithmetic_v<T>) {
    stepstones_open |= 1 << Zeroed;
    memset((void*)first, stepstones_variant == Zeroed ? 0 : std::is_same_v<T, bool> ? 1 : 0xAA, bytes);
  }
}

// Room for a huge global array, in pages that cost nothing until they are used.
struct Pages {
  template <class Array> operator Array&() const {
    const size_t page = __builtin_wasm_memory_grow(0, sizeof(Array) / 65536 + 1);
    if (page == SIZE_MAX) fail("heap", "the global arrays do not fit in this page's memory");
    new (reinterpret_cast<void*>(page * 65536)) Array;
    return *reinterpret_cast<Array*>(page * 65536);
  }
};

// These read the arguments, which are JSON. They fail if a parameter has another shape.
void expect(char letter);
bool accept(char letter);
long long readNumber();
void read(std::string& text);
void read(std::vector<int>& items);
void read(std::vector<long long>& items);
void read(std::vector<std::string>& items);
void read(std::vector<std::vector<int>>& items);

template <class T> void read(T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    value = T(readNumber());
  } else {
    for (expect('['); !accept(']'); accept(',')) stepstones::read(value.emplace_back());
  }
}

// These write the answer.
void writeText(const char* text);
void writeNumber(long long number);
void writeFraction(double number);
void write(const std::string& text);
void write(const std::vector<int>& items);
void write(const std::vector<long long>& items);

template <class T> void write(const T& value) {
  if constexpr (std::is_integral_v<T>) {
    writeNumber(value);
  } else if constexpr (std::is_floating_point_v<T>) {
    writeFraction(value);
  } else {
    const char* separator = "";
    writeText("[");
    for (const auto& item : value) {
      writeText(std::exchange(separator, ", "));
      stepstones::write(item);
    }
    writeText("]");
  }
}

template <class Solve> void finish(Solve solve) {
  expect(']');
  start();
  if constexpr (std::is_void_v<decltype(solve())>) {
    solve();
    stop();
    writeText("None");
  } else {
    const auto& answer = solve();
    stop();
    stepstones::write(answer);
  }
}

// Reads an argument for each parameter, and moves it in unless the parameter is a reference.
template <class Solve> void supply(Solve solve) { stepstones::finish(solve); }
template <class First, class... Rest, class Solve> void supply(Solve solve) {
  std::remove_cvref_t<First> first;
  stepstones::read(first);
  accept(',');
  stepstones::supply<Rest...>(
      [&](Rest&&... rest) { return solve(static_cast<First&&>(first), static_cast<Rest&&>(rest)...); });
}

template <class Answer, class... Parameters> void call(Answer (*solve)(Parameters...)) {
  stepstones::supply<Parameters...>(solve);
}
template <class Answer, class Owner, class... Parameters> void call(Answer (Owner::*solve)(Parameters...)) {
  stepstones::supply<Parameters...>(std::bind_front(solve, new Owner()));
}
template <class Answer, class Owner, class... Parameters> void call(Answer (Owner::*solve)(Parameters...) const) {
  stepstones::supply<Parameters...>(std::bind_front(solve, new Owner()));
}

// Picks one of several functions that share a name, by its parameters.
template <class Signature> struct Overload;
template <class... Parameters> struct Overload<void(Parameters...)> {
  template <class Answer> static auto of(Answer (*solve)(Parameters...)) { return solve; }
  template <class Answer, class Owner> static auto of(Answer (Owner::*solve)(Parameters...)) { return solve; }
};

// The page adds its definition under the learner's code.
void callSolution();

}  // namespace stepstones
