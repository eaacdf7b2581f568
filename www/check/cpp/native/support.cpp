// The part of the harness that the build compiles once: its entry, the reader and writer, and the faults.
#include <cstdarg>
#include <cxxabi.h>
#include <malloc.h>
#include <typeinfo>

#include "harness.h"

#define EXPORT(name) extern "C" __attribute__((export_name(#name)))

namespace stepstones {

int pick;
unsigned long long turns[mostLines];
int naps[mostLines];
unsigned stride;
Variant stepstones_variant;
int stepstones_open;
volatile int stepstones_line;
volatile bool stepstones_ran[mostLines];

constexpr long long mostHeapBytes = 512 << 20;
static long long heapBytes;
static char* input;
static std::string* answer;

// program.ts and meter.ts keep the time. `startClock` tells whether the run is to be weighed.
STEPSTONES_IMPORT(start) bool startClock();
STEPSTONES_IMPORT(stop) void stopClock();
STEPSTONES_IMPORT(lap) int charge(int line);
constexpr int overdue = -1;

static int timed;
static bool isOverdue, weighs;
// What `new` has given since the start, and `delete` has not taken back.
static int heldBytes, mostHeldBytes;

void start() { weighs = startClock(); }

void stop() {
  stopClock();
  weighs = false;
}

void lap(int line) {
  const int last = std::exchange(timed, naps[line] < 0 ? line : 0);
  naps[last] = charge(last);
  isOverdue = naps[last] == overdue;
  stride = timed || isOverdue ? 0 : 127;
}

void poll() {
  lap(0);
  if (isOverdue) fail("timed-out", "");
}

EXPORT(turns) const void* allTurns() { return turns; }
EXPORT(mostHeld) int mostHeld() { return mostHeldBytes; }

bool accept(char letter) {
  while (*input == ' ') input++;
  return *input == letter && input++;
}

void expect(char letter) {
  if (!accept(letter)) fail("no-function", "");
}

long long readNumber() {
  const char* start = input;
  const long long number = strtoll(start, &input, 10);
  if (input == start) fail("no-function", "");
  return number;
}

// No argument of these problems holds a quote or an escape.
void read(std::string& text) {
  expect('"');
  char* end = strchr(input, '"');
  text.assign(input, end);
  input = end + 1;
}

// A judge's vector has no spare room at its end.
template <class T> static void readVector(std::vector<T>& items) {
  read<std::vector<T>>(items);
  items.shrink_to_fit();
}
void read(std::vector<int>& items) { readVector(items); }
void read(std::vector<long long>& items) { readVector(items); }
void read(std::vector<std::string>& items) { readVector(items); }
void read(std::vector<std::vector<int>>& items) { readVector(items); }

void writeText(const char* text) { *answer += text; }
void writeNumber(long long number) { *answer += std::to_string(number); }
void writeFraction(double number) {
  char text[32];
  snprintf(text, sizeof text, number == std::floor(number) ? "%.1f" : "%.15g", number);
  writeText(text);
}
void write(const std::string& text) { *answer += '"' + text + '"'; }
void write(const std::vector<int>& items) { write<std::vector<int>>(items); }
void write(const std::vector<long long>& items) { write<std::vector<long long>>(items); }

[[noreturn]] static void failWith(const char* end, const char* format, ...) {
  char text[400];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  fail(end, text);
}

[[noreturn]] static void failToAllocate() {
  // Only a loop or a recursion fills the heap bit by bit.
  const bool isGradual = std::accumulate(turns, turns + mostLines, 0ull) > 1000;
  fail(heapBytes > mostHeapBytes / 4 && isGradual ? "filled" : "heap", "std::bad_alloc");
}

// This runs before the constructors of the learner's globals.
__attribute__((constructor(200))) static void prepare() {
  // What was printed before a fault must not be left in a buffer.
  setvbuf(stdout, nullptr, _IONBF, 0);
  std::set_new_handler(failToAllocate);
}

EXPORT(reserve) char* reserve(size_t length) { return input = new char[length + 1](); }

EXPORT(run) const char* run(int chosen) {
  pick = chosen;
  answer = new std::string;
  expect('[');
  callSolution();
  return answer->c_str();
}

// What clang hands to the handlers of its sanitizers.
struct Place {
  const char* file;
  unsigned line, column;
};
struct Type {
  unsigned short kind, info;
  char name[1];

  // A value that is wider than a pointer is passed by its address.
  long long read(uintptr_t value) const {
    const bool isSigned = info & 1;
    const int bits = 1 << (info >> 1);
    if (bits > 32) return *reinterpret_cast<long long*>(value);
    return isSigned ? (long long)(int(value << (32 - bits)) >> (32 - bits)) : (long long)value;
  }
};
struct TwoTypes {
  Place place;
  const Type *first, *second;
};

extern "C" {

void __ubsan_handle_out_of_bounds(TwoTypes* data, uintptr_t index) {
  failWith("undefined", "index %lld out of bounds for type %s", data->second->read(index), data->first->name);
}
void __ubsan_handle_type_mismatch_v1(void*, uintptr_t) { fail("undefined", "null pointer dereference"); }
void __ubsan_handle_divrem_overflow(void*, uintptr_t, uintptr_t) { fail("undefined", "division by zero"); }
void __ubsan_handle_missing_return(void*) {
  fail("undefined", "reached the end of a non-void function without returning a value");
}

// The library's sizes have 32 bits here, and a larger value must not silently wrap to a small one.
void __ubsan_handle_implicit_conversion(TwoTypes* data, uintptr_t from, uintptr_t) {
  const long long value = data->first->read(from);
  const char* type = data->second->name;
  // A value such as LLONG_MAX becomes `npos`, which means the same.
  if (value <= UINT32_MAX || size_t(value) == SIZE_MAX || !strstr(type, "unsigned long'")) return;
  // A container's size and that of `new` have other names than a hash or a variable has.
  if (strstr(type, "'size_t'")) fail("cut", "");
  failWith("heap", "%lld is too large for a size or an index", value);
}

// There is no unwinder, so a throw ends the run.
void* __cxa_allocate_exception(size_t size) noexcept { return malloc(size); }
void __cxa_free_exception(void*) noexcept {}
void* __cxa_begin_catch(void*) noexcept { abort(); }
void __cxa_end_catch() { abort(); }
void __cxa_rethrow() { abort(); }
void __cxa_throw(void* thrown, std::type_info* type, void* (*)(void*)) {
  const std::pair<const std::type_info&, const char*> known[] = {
      {typeid(std::out_of_range), "out_of_range"},   {typeid(std::invalid_argument), "invalid_argument"},
      {typeid(std::length_error), "length_error"},   {typeid(std::logic_error), "logic_error"},
      {typeid(std::runtime_error), "runtime_error"}, {typeid(std::bad_array_new_length), "bad_array_new_length"},
  };
  for (const auto& [candidate, name] : known) {
    if (*type == candidate) failWith("exception", "std::%s: %s", name, static_cast<std::exception*>(thrown)->what());
  }
  failWith("exception", "uncaught exception of type %s", type->name());
}

void __assert_fail(const char* condition, const char*, int, const char*) {
  failWith("threw", "Assertion `%s' failed", condition);
}

// The limit is on the heap alone, since a huge global array costs nothing until it is used.
void* __real_sbrk(intptr_t bytes);
void* __wrap_sbrk(intptr_t bytes) {
  if (bytes < 0 || heapBytes + bytes > mostHeapBytes) return reinterpret_cast<void*>(-1);
  heapBytes += bytes;
  return __real_sbrk(bytes);
}

}  // extern "C"
}  // namespace stepstones

// The library's other forms call these two. They are weak, since a solution may bring its own.
__attribute__((weak)) void* operator new(size_t bytes) {
  using namespace stepstones;
  void* room = malloc(bytes);
  if (!room) failToAllocate();
  if (weighs) mostHeldBytes = std::max(mostHeldBytes, heldBytes += malloc_usable_size(room));
  return room;
}
__attribute__((weak)) void operator delete(void* room) noexcept {
  if (stepstones::weighs) stepstones::heldBytes -= malloc_usable_size(room);
  free(room);
}

// The library ends here when one of its checks fails, and where it would throw.
void std::__libcpp_verbose_abort(const char* format, ...) noexcept {
  char text[400];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  stepstones::fail("library", text);
}
