
// Follows a listing, so that the listing compiles on its own includes alone.
// Each line in holds one call's arguments as JSON, and each line out its answer.
#include <cstdio>
#include <string>
#include <tuple>
#include <vector>

namespace driver {

template <class Number> void read(Number& number) {
  long long wide = 0;
  std::scanf("%lld", &wide);
  number = wide;
}

void read(std::string& text) {
  std::getchar();
  for (int c; (c = std::getchar()) != '"';) text += c;
}

// No list is empty, so an item follows the bracket and each comma.
template <class Item> void read(std::vector<Item>& list) {
  while (std::getchar() != ']') read(list.emplace_back());
}

void write(long long number) { std::printf("%lld", number); }

template <class Item> void write(const std::vector<Item>& list) {
  std::putchar('[');
  for (std::size_t i = 0; i < list.size(); i++) {
    if (i > 0) std::putchar(',');
    write(list[i]);
  }
  std::putchar(']');
}

template <class Answer, class... Parameters> void serve(Answer (*call)(Parameters...)) {
  for (char bracket; std::scanf(" %c", &bracket) == 1;) {
    std::tuple<Parameters...> arguments;
    std::apply([](auto&... argument) { ((read(argument), std::getchar()), ...); }, arguments);
    write(std::apply(call, arguments));
    std::putchar('\n');
  }
}

}  // namespace driver

int main() { driver::serve(solution); }
