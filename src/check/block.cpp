
// Stepstones test block. Paste it under your code in solution.cpp, then run:
//   /*COMMAND*/
#undef int
#undef main
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>
#include <type_traits>
#include <vector>

namespace stepstones {
typedef std::vector<std::string> Texts;
const Texts names = {/*NAMES*/};
const int seconds = /*SECONDS*/;
extern const Texts cases;

// Splits at each separator that is outside all brackets.
Texts split(const std::string& text, char separator) {
  Texts parts(1);
  int depth = 0;
  for (char letter : text) {
    depth += (letter == '[') - (letter == ']');
    if (letter == separator && depth == 0) parts.emplace_back();
    else parts.back() += letter;
  }
  return parts;
}

// <first:step:count> stands for a run of numbers.
std::string expand(const std::string& text) {
  std::string out;
  for (size_t at = 0; at < text.size(); at++) {
    if (text[at] != '<') {
      out += text[at] == '\'' ? '"' : text[at];
      continue;
    }
    size_t close = text.find('>', at);
    Texts run = stepstones::split(text.substr(at + 1, close - at - 1), ':');
    long long first = std::stoll(run[0]), step = std::stoll(run[1]), count = std::stoll(run[2]);
    for (long long i = 0; i < count; i++) out += (i ? "," : "") + std::to_string(first + i * step);
    at = close;
  }
  return out;
}

template <class T> struct Value {
  static T read(const std::string& text) { return T(std::stoll(text)); }
  static std::string show(T value) { return std::to_string(value); }
};
template <> struct Value<std::string> {
  static std::string read(const std::string& text) { return text.substr(1, text.size() - 2); }
};
template <class T> struct Value<std::vector<T>> {
  static std::vector<T> read(const std::string& text) {
    std::vector<T> items;
    for (auto& item : stepstones::split(Value<std::string>::read(text), ',')) items.push_back(Value<T>::read(item));
    return items;
  }
  static std::string show(const std::vector<T>& items) {
    std::string out;
    for (auto& item : items) out += (out.empty() ? "" : ",") + Value<T>::show(item);
    return "[" + out + "]";
  }
};

// The child process leaves its result here, since your own prints are thrown away.
const char* const resultFile = "stepstones-result.txt";
void finish(const std::string& result, long long ms) {
  std::FILE* file = std::fopen(resultFile, "w");
  std::fprintf(file, "%lld|%.300s", ms, result.c_str());
  std::fclose(file);
  std::_Exit(0);
}

template <class Call> void timed(const Texts& test, Call call) {
  std::thread([] {
    std::this_thread::sleep_for(std::chrono::seconds(seconds));
    stepstones::finish("still running after " + std::to_string(seconds) + " s", 0);
  }).detach();
  auto start = std::chrono::steady_clock::now();
  auto result = call();
  auto ms = std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
  std::string shown = Value<decltype(result)>::show(result);
  stepstones::finish(shown == test.back() ? "" : "wrong answer " + shown, ms.count());
}
template <class R, class A> void run(R (*solve)(A), const Texts& test) {
  auto a = Value<typename std::decay<A>::type>::read(test[2]);
  stepstones::timed(test, [&] { return solve(a); });
}
template <class R, class A, class B> void run(R (*solve)(A, B), const Texts& test) {
  auto a = Value<typename std::decay<A>::type>::read(test[2]);
  auto b = Value<typename std::decay<B>::type>::read(test[3]);
  stepstones::timed(test, [&] { return solve(a, b); });
}

void fail(const Texts& test, const std::string& what) {
  std::string where = test[0].empty() ? "" : " on a large input (" + test[0] + ")", input;
  std::printf("// FAILED%s: %s\n", where.c_str(), what.c_str());
  for (size_t i = 0; i < names.size(); i++) input += names[i] + " = " + test[i + 2] + "\n";
  input += "result = " + test.back();
  bool isAlike = test[1][0] == '~';
  if (std::FILE* file = isAlike ? std::fopen("stepstones-input.txt", "w") : nullptr) {
    std::fputs(input.c_str(), file);
    std::fclose(file);
    std::printf("// The input is in stepstones-input.txt. Paste this into Stepstones to watch one like it:\n");
  } else {
    std::printf("// Paste this into Stepstones to watch it:\n");
  }
  std::puts((test[1].empty() ? input : "recipe = " + test[1].substr(isAlike)).c_str());
}

// Each case runs in a process of its own, so that globals start fresh and a crash is caught.
int runAll(const std::string& program) {
  if (cases.empty()) {
    std::printf("// FAILED: this block has no cases. Copy it again.\n");
    return 1;
  }
#ifdef _WIN32
  const std::string quiet = " > NUL 2>&1";
#else
  const std::string quiet = " > /dev/null 2>&1";
#endif
  for (size_t index = 0; index < cases.size(); index++) {
    char result[400] = "0|crashed (an index out of range, too much memory, or recursion too deep)";
    std::remove(resultFile);
    bool ended = std::system(("\"" + program + "\" " + std::to_string(index) + quiet).c_str()) == 0;
    if (std::FILE* file = ended ? std::fopen(resultFile, "r") : nullptr) {
      result[std::fread(result, 1, sizeof result - 1, file)] = 0;
      std::fclose(file);
    }
    std::remove(resultFile);
    Texts test = stepstones::split(stepstones::expand(cases[index]), '|'), outcome = stepstones::split(result, '|');
    if (!outcome[1].empty()) {
      stepstones::fail(test, outcome[1]);
      return 1;
    }
    if (!test[0].empty()) std::printf("// %s: %s ms\n", test[0].c_str(), outcome[0].c_str());
  }
  std::printf("// PASSED all %d cases. The judge has its own tests and time limits.\n", int(cases.size()));
  return 0;
}

// name|recipe|arguments|answer, the smallest first.
const Texts cases = {
/*CASES*/
};
}  // namespace stepstones

int main(int argc, char** argv) {
  if (argc < 2) return stepstones::runAll(argv[0]);
  stepstones::run(solution, stepstones::split(stepstones::expand(stepstones::cases[std::atoi(argv[1])]), '|'));
}
