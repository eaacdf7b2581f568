// All that the build precompiles, and so all that is there before a learner's first line.
#include "harness.h"
#include "tracer.h"

// The header keeps what these instantiate, which spares most compiles that work.
namespace stepstones {
template <class T> void useVector(T item) {
  std::vector<T> items(1), copy(1, item);
  items.push_back(item);
  items.push_back(T());
  items.resize(2);
  copy = items;
  std::sort(copy.begin(), copy.end());
}
template <class Map> void useMap(Map map, typename Map::key_type key) {
  map[key] = map.count(key) + (map.find(key) == map.end());
}
inline void useLibrary() {
  useVector(0), useVector(0LL), useVector(std::string()), useVector(std::vector<int>()), useVector(std::pair(0, 0));
  useMap(std::map<int, int>(), 0), useMap(std::map<long long, long long>(), 0);
  useMap(std::unordered_map<int, int>(), 0), useMap(std::unordered_map<long long, long long>(), 0);
  std::set<int>().insert(0), std::set<std::string>().insert(""), std::stack<int>().push(0);
}
}  // namespace stepstones
