// Programs as learners write them, each with the shapes that its picture should have.
const INPUTS = {
  stones: "[2,4,5,3,2,1,4,2,5,1], 3",
  crane: "[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]], [1,5,3,5,1,2,1,4]",
  banned: '["frodo","fradi","crodo","abc123"], ["fr*d*","*rodo"]',
  hotel: "10, [1,3,4,1,3,1]",
};

const written =
  (language) =>
  (name, problem, shapes, code, input = INPUTS[problem]) => ({
    name: `${language}-${name}`,
    solution: { problem, language, code: code.trimStart() },
    input,
    shapes,
  });
const [python, javascript, java, cpp] = ["python", "javascript", "java", "cpp"].map(written);

const RANGES = [
  python(
    "answer",
    "stones",
    ["range", "level"],
    `
def solution(stones, k):
    left, right = 1, max(stones)
    answer = 0
    while left <= right:
        mid = (left + right) // 2
        cnt = 0
        for s in stones:
            if s - mid <= 0:
                cnt += 1
            else:
                cnt = 0
            if cnt >= k:
                break
        if cnt >= k:
            answer = mid
            right = mid - 1
        else:
            left = mid + 1
    return answer`,
    "[12,24,35,13,22,9,40,17,31,6], 3",
  ),
  javascript(
    "helper",
    "stones",
    ["range", "level"],
    `
function canCross(stones, k, people) {
  let skipped = 0;
  for (let i = 0; i < stones.length; i++) {
    skipped = stones[i] < people ? skipped + 1 : 0;
    if (skipped >= k) return false;
  }
  return true;
}
function solution(stones, k) {
  let lo = 0;
  let hi = 200000000;
  while (lo + 1 < hi) {
    const m = Math.floor((lo + hi) / 2);
    if (canCross(stones, k, m)) lo = m;
    else hi = m;
  }
  return lo;
}`,
  ),
  java(
    "half-open",
    "stones",
    ["range", "level"],
    `
import java.util.*;
class Solution {
    public int solution(int[] stones, int k) {
        int[] sorted = stones.clone();
        Arrays.sort(sorted);
        int a = 0, b = sorted.length;
        while (a < b) {
            int c = (a + b) / 2;
            if (sorted[c] < k) {
                a = c + 1;
            } else {
                b = c;
            }
        }
        return a;
    }
}`,
  ),
  cpp(
    "answer",
    "stones",
    ["range", "level"],
    `
#include <vector>
using namespace std;
bool ok(vector<int>& v, int k, int x) {
    int run = 0;
    for (int i = 0; i < v.size(); i++) {
        if (v[i] - x < 0) run++;
        else run = 0;
        if (run >= k) return false;
    }
    return true;
}
int solution(vector<int> stones, int k) {
    int s = 1, e = 16;
    while (s < e) {
        int mid = s + (e - s + 1) / 2;
        if (ok(stones, k, mid)) s = mid;
        else e = mid - 1;
    }
    return s;
}`,
  ),
  python(
    "target",
    "hotel",
    ["range"],
    `
def solution(k, room_number):
    rooms = sorted(room_number)
    target = room_number[0]
    lo, hi = 0, len(rooms) - 1
    while lo <= hi:
        mid = (lo + hi) // 2
        if rooms[mid] == target:
            return [mid]
        elif rooms[mid] < target:
            lo = mid + 1
        else:
            hi = mid - 1
    return [-1]`,
    "99, [41,3,8,15,23,27,34,52,60,66,71,85,92,97]",
  ),
  python(
    "recursive-search",
    "stones",
    ["range"],
    `
def search(a, x, lo, hi):
    if lo > hi:
        return lo
    mid = (lo + hi) // 2
    if a[mid] < x:
        return search(a, x, mid + 1, hi)
    return search(a, x, lo, mid - 1)

def solution(stones, k):
    a = sorted(stones)
    return search(a, k, 0, len(a) - 1)`,
  ),
];

const WINDOWS = [
  python(
    "sum",
    "stones",
    ["window"],
    `
def solution(stones, k):
    n = len(stones)
    limit = k * 3
    left = 0
    total = 0
    best = 0
    for right in range(n):
        total += stones[right]
        while total > limit:
            total -= stones[left]
            left += 1
        best = max(best, right - left + 1)
    return best`,
  ),
  python(
    "trailing",
    "stones",
    ["window"],
    `
def solution(stones, k):
    end = total = count = 0
    for start in range(len(stones)):
        while total < 9 and end < len(stones):
            total += stones[end]
            end += 1
        count += total == 9
        total -= stones[start]
    return count`,
  ),
  javascript(
    "ends",
    "stones",
    ["window"],
    `
function solution(stones, k) {
  const a = [...stones].sort((x, y) => x - y);
  let i = 0, j = a.length - 1;
  let pairs = 0;
  while (i < j) {
    const sum = a[i] + a[j];
    if (sum === 2 * k) {
      pairs++;
      i++;
      j--;
    } else if (sum < 2 * k) {
      i++;
    } else {
      j--;
    }
  }
  return pairs;
}`,
    "[2,9,5,3,12,1,4,7,15,8], 5",
  ),
  java(
    "open-end",
    "stones",
    ["window"],
    `
class Solution {
    public int solution(int[] stones, int k) {
        int start = 0, end = 0, sum = 0, count = 0;
        while (true) {
            if (sum >= 9) {
                sum -= stones[start++];
            } else if (end == stones.length) {
                break;
            } else {
                sum += stones[end++];
            }
            if (sum == 9) count++;
        }
        return count;
    }
}`,
  ),
  cpp(
    "fixed",
    "stones",
    ["window"],
    `
#include <vector>
using namespace std;
int solution(vector<int> stones, int k) {
    int sum = 0, best = 0;
    for (int i = 0; i < stones.size(); i++) {
        sum += stones[i];
        if (i >= k) sum -= stones[i - k];
        if (sum > best) best = sum;
    }
    return best;
}`,
  ),
  python(
    "slice",
    "stones",
    ["window"],
    `
def solution(stones, k):
    answer = max(stones)
    for i in range(len(stones) - k + 1):
        answer = min(answer, max(stones[i:i + k]))
    return answer`,
  ),
  python(
    "sliding",
    "stones",
    ["window"],
    `
def solution(stones, k):
    total = sum(stones[:k])
    best = total
    for i in range(k, len(stones)):
        total += stones[i]
        total -= stones[i - k]
        best = min(best, total)
    return best`,
  ),
];

const COLLECTIONS = [
  python(
    "basket",
    "crane",
    ["stack"],
    `
def solution(board, moves):
    basket = []
    answer = 0
    for m in moves:
        for row in board:
            if row[m - 1]:
                if basket and basket[-1] == row[m - 1]:
                    basket.pop()
                    answer += 2
                else:
                    basket.append(row[m - 1])
                row[m - 1] = 0
                break
    return answer`,
  ),
  java(
    "monotonic",
    "stones",
    ["stack"],
    `
import java.util.*;
class Solution {
    public int solution(int[] stones, int k) {
        Deque<Integer> seen = new ArrayDeque<>();
        int most = 0;
        for (int i = 0; i < stones.length; i++) {
            while (!seen.isEmpty() && seen.peek() < stones[i]) {
                seen.pop();
            }
            seen.push(stones[i]);
            most = Math.max(most, seen.size());
        }
        return most;
    }
}`,
  ),
  python(
    "heap",
    "stones",
    ["heap"],
    `
import heapq
def solution(stones, k):
    h = []
    for s in stones:
        heapq.heappush(h, s)
        if len(h) > 2 * k:
            heapq.heappop(h)
    return h[0]`,
  ),
  java(
    "heap",
    "stones",
    ["heap"],
    `
import java.util.*;
class Solution {
    public int solution(int[] stones, int k) {
        PriorityQueue<Integer> pq = new PriorityQueue<>();
        for (int s : stones) pq.add(s);
        while (pq.peek() < k) {
            int a = pq.poll();
            int b = pq.poll();
            pq.add(a + 2 * b);
        }
        return pq.size();
    }
}`,
  ),
  cpp(
    "heap",
    "stones",
    ["heap"],
    `
#include <vector>
#include <queue>
using namespace std;
int solution(vector<int> stones, int k) {
    priority_queue<pair<int, int>> pq;
    int answer = 1e9;
    for (int i = 0; i < stones.size(); i++) {
        pq.push({stones[i], i});
        while (pq.top().second <= i - k) pq.pop();
        if (i >= k - 1) answer = min(answer, pq.top().first);
    }
    return answer;
}`,
  ),
  javascript(
    "graph",
    "stones",
    ["queue"],
    `
function solution(stones, k) {
  const jumps = Array(stones.length).fill(-1);
  const queue = [0];
  jumps[0] = 0;
  while (queue.length > 0) {
    const at = queue.shift();
    for (let next = at + 1; next <= at + k && next < stones.length; next++) {
      if (jumps[next] === -1 && stones[next] > 1) {
        jumps[next] = jumps[at] + 1;
        queue.push(next);
      }
    }
  }
  return Math.max(...jumps);
}`,
  ),
  python(
    "both-ends",
    "stones",
    ["deque"],
    `
from collections import deque
def solution(stones, k):
    dq = deque([7, 8])
    for s in stones[:4]:
        dq.appendleft(s)
    dq.pop()
    dq.pop()
    return len(dq)`,
  ),
];

const FLOODS = [
  python(
    "flood",
    "crane",
    ["queue", "visited"],
    `
from collections import deque
def solution(board, moves):
    n = len(board)
    dx = [0, 0, 1, -1]
    dy = [1, -1, 0, 0]
    visited = [[False] * n for _ in range(n)]
    q = deque([(0, 0)])
    visited[0][0] = True
    count = 0
    while q:
        x, y = q.popleft()
        count += 1
        for d in range(4):
            nx, ny = x + dx[d], y + dy[d]
            if 0 <= nx < n and 0 <= ny < n and not visited[nx][ny] and board[nx][ny] == 0:
                visited[nx][ny] = True
                q.append((nx, ny))
    return count`,
  ),
  javascript(
    "distances",
    "crane",
    ["queue", "visited"],
    `
function solution(board, moves) {
  const n = board.length;
  const dist = board.map((row) => row.map(() => -1));
  const queue = [[0, 0]];
  dist[0][0] = 0;
  let head = 0;
  let far = 0;
  while (head < queue.length) {
    const [r, c] = queue[head++];
    far = dist[r][c];
    for (const [dr, dc] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const nr = r + dr, nc = c + dc;
      if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
      if (board[nr][nc] !== 0 || dist[nr][nc] !== -1) continue;
      dist[nr][nc] = dist[r][c] + 1;
      queue.push([nr, nc]);
    }
  }
  return far;
}`,
  ),
  java(
    "flood",
    "crane",
    ["queue", "visited"],
    `
import java.util.*;
class Solution {
    static int[] dx = {1, -1, 0, 0};
    static int[] dy = {0, 0, 1, -1};
    static class Point {
        int x, y;
        Point(int x, int y) { this.x = x; this.y = y; }
    }
    boolean[][] seen;
    int bfs(int[][] map, int sx, int sy) {
        Queue<Point> q = new LinkedList<>();
        q.add(new Point(sx, sy));
        seen[sy][sx] = true;
        int size = 0;
        while (!q.isEmpty()) {
            Point p = q.poll();
            size++;
            for (int d = 0; d < 4; d++) {
                int x = p.x + dx[d], y = p.y + dy[d];
                if (x < 0 || y < 0 || x >= map.length || y >= map.length) continue;
                if (seen[y][x] || map[y][x] == 0) continue;
                seen[y][x] = true;
                q.add(new Point(x, y));
            }
        }
        return size;
    }
    public int solution(int[][] board, int[] moves) {
        seen = new boolean[board.length][board.length];
        return bfs(board, 0, board.length - 1);
    }
}`,
  ),
  cpp(
    "flood",
    "crane",
    ["queue", "visited"],
    `
#include <vector>
#include <queue>
using namespace std;
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int dist[30][30];
int solution(vector<vector<int>> board, vector<int> moves) {
    int n = board.size(), answer = 0;
    queue<pair<int, int>> q;
    q.push({0, 0});
    dist[0][0] = 1;
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        answer = dist[x][y];
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
            if (board[nx][ny] || dist[nx][ny]) continue;
            dist[nx][ny] = dist[x][y] + 1;
            q.push({nx, ny});
        }
    }
    return answer;
}`,
  ),
  python(
    "pairs",
    "crane",
    ["stack", "visited"],
    `
def solution(board, moves):
    seen = {(0, 0)}
    todo = [(0, 0, 0)]
    while todo:
        r, c, steps = todo.pop()
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= nr < 5 and 0 <= nc < 5 and (nr, nc) not in seen and board[nr][nc] == 0:
                seen.add((nr, nc))
                todo.append((nr, nc, steps + 1))
    return len(seen)`,
  ),
  javascript(
    "in-place",
    "crane",
    ["queue", "visited"],
    `
function solution(board, moves) {
  const q = [{ row: 4, col: 0 }];
  board[4][0] = 0;
  let taken = 1;
  while (q.length) {
    const { row, col } = q.shift();
    for (const [y, x] of [[row - 1, col], [row, col + 1]]) {
      if (board[y]?.[x] > 0) {
        board[y][x] = 0;
        taken++;
        q.push({ row: y, col: x });
      }
    }
  }
  return taken;
}`,
  ),
  python(
    "levels",
    "crane",
    ["visited"],
    `
def solution(board, moves):
    seen = {(0, 0)}
    ring = [(0, 0)]
    rings = 0
    while ring:
        ahead = []
        for r, c in ring:
            for a, b in ((r + 1, c), (r, c + 1)):
                if a < 5 and b < 5 and board[a][b] == 0 and (a, b) not in seen:
                    seen.add((a, b))
                    ahead.append((a, b))
        ring = ahead
        rings += 1
    return rings`,
  ),
  python(
    "depth-first",
    "crane",
    ["visited"],
    `
def solution(board, moves):
    n = len(board)
    seen = [[0] * n for _ in range(n)]
    def fill(r, c):
        seen[r][c] = 1
        size = 1
        for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= a < n and 0 <= b < n and not seen[a][b] and not board[a][b]:
                size += fill(a, b)
        return size
    return fill(0, 0)`,
  ),
  python(
    "transposed",
    "crane",
    ["queue", "visited"],
    `
from collections import deque
def solution(board, moves):
    n = len(board)
    seen = {(0, 0)}
    q = deque([(0, 0)])
    while q:
        x, y = q.popleft()
        for a, b in ((x + 1, y), (x, y + 1)):
            if a < n and b < n and (a, b) not in seen and board[b][a] == 0:
                seen.add((a, b))
                q.append((a, b))
    return len(seen)`,
  ),
  python(
    "large-flood",
    "crane",
    ["queue", "visited"],
    `
from collections import deque
def solution(board, moves):
    n = len(board)
    seen = {(0, 0)}
    q = deque([(0, 0)])
    while q:
        x, y = q.popleft()
        for a, b in ((x + 1, y), (x, y + 1)):
            if a < n and b < n and (a, b) not in seen and board[a][b] == 0:
                seen.add((a, b))
                q.append((a, b))
    return len(seen)`,
    `${JSON.stringify(Array(12).fill(Array(12).fill(0)))}, [1]`,
  ),
];

const RECURSIONS = [
  python(
    "choices",
    "banned",
    ["tree", "stack"],
    `
def match(user, ban):
    if len(user) != len(ban):
        return False
    for a, b in zip(user, ban):
        if b != '*' and a != b:
            return False
    return True

def solution(user_id, banned_id):
    found = set()
    picked = []
    def dfs(i):
        if i == len(banned_id):
            found.add(tuple(sorted(picked)))
            return
        for user in user_id:
            if user not in picked and match(user, banned_id[i]):
                picked.append(user)
                dfs(i + 1)
                picked.pop()
    dfs(0)
    return len(found)`,
  ),
  javascript(
    "copies",
    "stones",
    ["tree"],
    `
function solution(stones, k) {
  const results = [];
  function pick(start, chosen, sum) {
    if (sum === 2 * k) {
      results.push(chosen);
      return;
    }
    for (let i = start; i < stones.length; i++) {
      if (sum + stones[i] <= 2 * k) pick(i + 1, [...chosen, stones[i]], sum + stones[i]);
    }
  }
  pick(0, [], 0);
  return results.length;
}`,
    "[2,4,5,1,3], 3",
  ),
  java(
    "flags",
    "banned",
    ["tree"],
    `
import java.util.*;
class Solution {
    Set<String> all = new HashSet<>();
    boolean[] used;
    public int solution(String[] user_id, String[] banned_id) {
        used = new boolean[user_id.length];
        go(user_id, banned_id, 0);
        return all.size();
    }
    void go(String[] users, String[] bans, int depth) {
        if (depth == bans.length) {
            all.add(Arrays.toString(used));
            return;
        }
        for (int i = 0; i < users.length; i++) {
            if (used[i] || !users[i].matches(bans[depth].replace('*', '.'))) continue;
            used[i] = true;
            go(users, bans, depth + 1);
            used[i] = false;
        }
    }
}`,
    '["frodo","fradi","crodo","abc123","frodoc"], ["fr*d*","*rodo","******","******"]',
  ),
  cpp(
    "signs",
    "stones",
    ["tree"],
    `
#include <vector>
using namespace std;
int ways(vector<int>& v, int at, int sum, int target) {
    if (at == v.size()) return sum == target;
    return ways(v, at + 1, sum + v[at], target) + ways(v, at + 1, sum - v[at], target);
}
int solution(vector<int> stones, int k) {
    return ways(stones, 0, 0, k);
}`,
    "[4,1,2,1], 4",
  ),
  python(
    "find",
    "hotel",
    ["tree"],
    `
def find(room, after):
    if room not in after:
        after[room] = room + 1
        return room
    free = find(after[room], after)
    after[room] = free + 1
    return free

def solution(k, room_number):
    after = {}
    answer = []
    for room in room_number:
        answer.append(find(room, after))
    return answer`,
  ),
];

const LOOK_ALIKES = [
  python(
    "all-pairs",
    "stones",
    [],
    `
def solution(stones, k):
    left = 0
    for lo in range(len(stones)):
        for hi in range(lo + 1, len(stones)):
            if stones[lo] == stones[hi]:
                left += 1
    return left`,
  ),
  python(
    "average",
    "stones",
    [],
    `
def solution(stones, k):
    stack = []
    for i in range(1, len(stones)):
        lo = stones[i - 1]
        hi = stones[i]
        mid = (lo + hi) // 2
        stack.append(mid)
    return len(stack)`,
  ),
  javascript(
    "kept-sorted",
    "stones",
    [],
    `
function solution(stones, k) {
  const heap = [];
  for (const stone of stones) {
    heap.push(stone);
    heap.sort((a, b) => a - b);
  }
  return heap[k];
}`,
  ),
  python(
    "table",
    "crane",
    [],
    `
def solution(board, moves):
    n = len(board)
    visited = [[0] * n for _ in range(n)]
    for r in range(n):
        for c in range(n):
            visited[r][c] = board[r][c] + max(visited[r - 1][c], visited[r][c - 1])
    return visited[-1][-1]`,
  ),
  javascript(
    "tallest",
    "stones",
    [],
    `
function solution(stones, k) {
  let at = 0;
  for (let i = 1; i < stones.length; i++) {
    if (stones[i] > stones[at]) at = i;
  }
  return at;
}`,
  ),
  python(
    "both-halves",
    "stones",
    ["tree"],
    `
def largest(a, lo, hi):
    if lo == hi:
        return a[lo]
    mid = (lo + hi) // 2
    return max(largest(a, lo, mid), largest(a, mid + 1, hi))

def solution(stones, k):
    return largest(stones, 0, len(stones) - 1)`,
  ),
  python(
    "countdown",
    "stones",
    [],
    `
def solution(stones, k):
    friends = 0
    while True:
        gap = 0
        for i in range(len(stones)):
            if stones[i] == 0:
                gap += 1
                if gap >= k:
                    return friends
            else:
                stones[i] -= 1
                gap = 0
        friends += 1`,
  ),
  python(
    "long-sorted",
    "stones",
    [],
    `
import bisect
def solution(stones, k):
    win = sorted(stones[:k])
    best = win[-1]
    for i in range(k, len(stones)):
        bisect.insort(win, stones[i])
        win.pop(bisect.bisect_left(win, stones[i - k]))
        best = min(best, win[-1])
    return best`,
    `[${Array.from({ length: 140 }, (_, at) => ((at * 37) % 101) + 1)}], 130`,
  ),
  python(
    "long-walk",
    "stones",
    [],
    `
def solution(stones, k):
    q = [0]
    head = 0
    while head < len(q):
        x = q[head]
        head += 1
        if x < 140:
            q.append(x + 1)
    return head`,
  ),
  python(
    "dolls-with-places",
    "crane",
    ["stack"],
    `
def solution(board, moves):
    stack = []
    answer = 0
    for m in moves:
        for i in range(len(board)):
            if board[i][m-1]:
                stack.append((i, m - 1, board[i][m-1]))
                board[i][m-1] = 0
                if len(stack) > 1 and stack[-1][2] == stack[-2][2]:
                    stack.pop()
                    stack.pop()
                    answer += 2
                break
    return answer`,
  ),
  python(
    "only-loses",
    "hotel",
    [],
    `
def solution(k, room_number):
    rest = [1, 5, 3, 9, 8, 7]
    answer = []
    for w in [8, 9, 5]:
        rest.remove(w)
        answer.append(w)
    return answer`,
  ),
  python(
    "prefix-sums",
    "stones",
    [],
    `
def solution(stones, k):
    p = [0]
    for s in stones:
        p.append(p[-1] + s)
    best = 99
    for i in range(k, len(p)):
        best = min(best, p[i] - p[i - k])
    return best`,
  ),
  python(
    "reused-name",
    "stones",
    [],
    `
def solution(stones, k):
    total = 0
    for s in stones:
        total += s
    for s in range(3):
        if s < k:
            total += 1
    return total`,
  ),
  python(
    "altered-item",
    "stones",
    [],
    `
def solution(stones, k):
    cnt = 0
    for x in stones:
        x -= 2
        if x < k:
            cnt += 1
    return cnt`,
  ),
];

export const SHAPED = [...RANGES, ...WINDOWS, ...COLLECTIONS, ...FLOODS, ...RECURSIONS, ...LOOK_ALIKES];
