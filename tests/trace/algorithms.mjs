// Searches and scans as learners write them, each with its input.
const STONES = ["stones", "[2,4,5,3,2,1,4,2,5,1], 3"];
const BOARD = ["crane", "[[0,0,0,0],[0,2,1,0],[0,0,5,0],[4,0,0,0]], [1]"];
const USERS = ["banned", '["frodo","fradi","crodo","abc123"], ["fr*d*","*rodo"]'];

const program = (language, [problem, input], code) => ({ problem, input, language, code });

export const ALGORITHMS = {
  "search-py": program(
    "python",
    STONES,
    `def solution(stones, k):
    left, right = 1, max(stones)
    answer = 0
    while left <= right:
        mid = (left + right) // 2
        count = 0
        for stone in stones:
            if stone - mid <= 0:
                count += 1
            else:
                count = 0
            if count >= k:
                break
        if count >= k:
            answer = mid
            right = mid - 1
        else:
            left = mid + 1
    return answer`,
  ),
  "search-js": program(
    "javascript",
    STONES,
    `function canCross(stones, k, friends) {
  let run = 0;
  for (let i = 0; i < stones.length; i++) {
    run = stones[i] < friends ? run + 1 : 0;
    if (run >= k) return false;
  }
  return true;
}
function solution(stones, k) {
  let lo = 1, hi = 200000000;
  while (lo < hi) {
    const mid = Math.ceil((lo + hi) / 2);
    if (canCross(stones, k, mid)) lo = mid;
    else hi = mid - 1;
  }
  return lo;
}`,
  ),
  "search-java": program(
    "java",
    STONES,
    `class Solution {
    public int solution(int[] stones, int k) {
        int max = 0;
        for (int stone : stones) max = Math.max(max, stone);
        return search(stones, k, 0, max * 2);
    }
    int search(int[] stones, int k, int low, int high) {
        int answer = 0;
        while (low <= high) {
            int mid = (low + high) / 2;
            if (possible(stones, k, mid)) {
                answer = mid;
                low = mid + 1;
            } else {
                high = mid - 1;
            }
        }
        return answer;
    }
    boolean possible(int[] stones, int k, int mid) {
        int skip = 0;
        for (int i = 0; i < stones.length; i++) {
            if (stones[i] < mid) skip++;
            else skip = 0;
            if (skip == k)
                return false;
        }
        return true;
    }
}`,
  ),
  "search-cpp": program(
    "cpp",
    STONES,
    `#include <vector>
#include <algorithm>
using namespace std;
int solution(vector<int> stones, int k)
{
    sort(stones.begin(), stones.end());
    int lo = 0, hi = stones.size() - 1;
    while (lo <= hi)
    {
        int mid = lo + (hi - lo) / 2;
        if (stones[mid] == k)
            return stones[mid];
        else if (stones[mid] < k)
            lo = mid + 1;
        else
            hi = mid - 1;
    }
    return -1;
}`,
  ),
  "halves-py": program(
    "python",
    STONES,
    `def find(a, target, lo, hi):
    if lo > hi:
        return -1
    mid = (lo + hi) // 2
    if a[mid] == target:
        return a[mid]
    elif a[mid] < target:
        return find(a, target, mid + 1, hi)
    return find(a, target, lo, mid - 1)

def solution(stones, k):
    return find(sorted(stones), k, 0, len(stones) - 1)`,
  ),
  "pair-py": program(
    "python",
    STONES,
    `def solution(stones, k):
    a = sorted(stones)
    i, j = 0, len(a) - 1
    pairs = 0
    while i < j:
        total = a[i] + a[j]
        if total == 7:
            pairs += 1
            i += 1
            j -= 1
        elif total < 7:
            i += 1
        else:
            j -= 1
    return pairs`,
  ),
  "window-js": program(
    "javascript",
    STONES,
    `function solution(stones, k) {
  let left = 0, sum = 0, best = 0;
  for (let right = 0; right < stones.length; right++) {
    sum += stones[right];
    while (sum > 8) {
      sum -= stones[left];
      left++;
    }
    best = Math.max(best, right - left + 1);
  }
  return best;
}`,
  ),
  "window-java": program(
    "java",
    STONES,
    `import java.util.*;
class Solution {
    public int solution(int[] stones, int k) {
        Deque<Integer> dq = new ArrayDeque<>();
        int answer = Integer.MAX_VALUE;
        for (int i = 0; i < stones.length; i++) {
            while (!dq.isEmpty() && stones[dq.peekLast()] <= stones[i]) dq.pollLast();
            dq.addLast(i);
            if (dq.peekFirst() <= i - k) dq.pollFirst();
            if (i >= k - 1) answer = Math.min(answer, stones[dq.peekFirst()]);
        }
        return answer;
    }
}`,
  ),
  "window-cpp": program(
    "cpp",
    STONES,
    `#include <vector>
using namespace std;
int solution(vector<int> stones, int k) {
    int s = 0, e = 0, sum = 0, count = 0;
    while (true) {
        if (sum >= 7) sum -= stones[s++];
        else if (e == stones.size()) break;
        else sum += stones[e++];
        if (sum == 7) count++;
    }
    return count;
}`,
  ),
  "bfs-py": program(
    "python",
    BOARD,
    `from collections import deque
def solution(board, moves):
    n = len(board)
    dist = []
    for _ in range(n):
        dist.append([-1] * n)
    dist[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for dr, dc in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            nr, nc = r + dr, c + dc
            if 0 <= nr < n and 0 <= nc < n and board[nr][nc] == 0 and dist[nr][nc] == -1:
                dist[nr][nc] = dist[r][c] + 1
                queue.append((nr, nc))
    return dist[-1][-1]`,
  ),
  "bfs-js": program(
    "javascript",
    BOARD,
    `function solution(board, moves) {
  const n = board.length;
  const visited = board.map((row) => row.map(() => false));
  const dx = [1, -1, 0, 0], dy = [0, 0, 1, -1];
  const queue = [[0, 0, 0]];
  visited[0][0] = true;
  let head = 0;
  while (head < queue.length) {
    const [x, y, d] = queue[head++];
    if (x === n - 1 && y === n - 1) return d;
    for (let i = 0; i < 4; i++) {
      const nx = x + dx[i], ny = y + dy[i];
      if (nx < 0 || ny < 0 || nx >= n || ny >= n) continue;
      if (visited[nx][ny] || board[nx][ny] !== 0) continue;
      visited[nx][ny] = true;
      queue.push([nx, ny, d + 1]);
    }
  }
  return -1;
}`,
  ),
  "bfs-java": program(
    "java",
    BOARD,
    `import java.util.*;
class Solution {
    static int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
    static boolean[][] seen;
    public int solution(int[][] board, int[] moves) {
        int n = board.length, largest = 0;
        seen = new boolean[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (board[r][c] == 0 && !seen[r][c]) largest = Math.max(largest, bfs(board, r, c));
        return largest;
    }
    int bfs(int[][] board, int r, int c) {
        Queue<int[]> q = new LinkedList<>();
        q.offer(new int[] {r, c});
        seen[r][c] = true;
        int size = 0;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            size++;
            for (int d = 0; d < 4; d++) {
                int nr = cur[0] + dr[d];
                int nc = cur[1] + dc[d];
                if (nr < 0 || nc < 0 || nr >= board.length || nc >= board.length) continue;
                if (!seen[nr][nc] && board[nr][nc] == 0) {
                    seen[nr][nc] = true;
                    q.offer(new int[] {nr, nc});
                }
            }
        }
        return size;
    }
}`,
  ),
  "bfs-cpp": program(
    "cpp",
    BOARD,
    `#include <vector>
#include <queue>
using namespace std;
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};
int solution(vector<vector<int>> board, vector<int> moves) {
    int n = board.size();
    vector<vector<int>> dist(n, vector<int>(n));
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) dist[i][j] = -1;
    }
    queue<pair<int, int>> q;
    q.push({0, 0});
    dist[0][0] = 0;
    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx < 0 || nx >= n ||
                ny < 0 || ny >= n) continue;
            if (board[nx][ny] != 0 || dist[nx][ny] != -1) continue;
            dist[nx][ny] = dist[x][y] + 1;
            q.push({nx, ny});
        }
    }
    return dist[n - 1][n - 1];
}`,
  ),
  "levels-py": program(
    "python",
    BOARD,
    `def solution(board, moves):
    seen = {(0, 0)}
    frontier = [(0, 0)]
    steps = 0
    while frontier:
        ahead = []
        for r, c in frontier:
            for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                if not (0 <= nr < 4 and 0 <= nc < 4):
                    continue
                if board[nr][nc] == 0 and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    ahead.append((nr, nc))
        frontier = ahead
        steps += 1
    return steps`,
  ),
  "assign-py": program(
    "python",
    USERS,
    `def matches(user, pattern):
    if len(user) != len(pattern):
        return False
    for a, b in zip(user, pattern):
        if b != '*' and a != b:
            return False
    return True

def solution(user_id, banned_id):
    found = set()
    def dfs(depth, picked):
        if depth == len(banned_id):
            found.add(tuple(sorted(picked)))
            return
        for user in user_id:
            if user not in picked and matches(user, banned_id[depth]):
                picked.append(user)
                dfs(depth + 1, picked)
                picked.pop()
    dfs(0, [])
    return len(found)`,
  ),
  "subsets-js": program(
    "javascript",
    ["stones", "[2,4,1,3], 3"],
    `function solution(stones, k) {
  let count = 0;
  const path = [];
  function go(i, sum) {
    if (sum === 5) {
      count++;
      return;
    }
    if (sum > 5 || i === stones.length) return;
    path.push(stones[i]);
    go(i + 1, sum + stones[i]);
    path.pop();
    go(i + 1, sum);
  }
  go(0, 0);
  return count;
}`,
  ),
  "assign-java": program(
    "java",
    USERS,
    `import java.util.*;
class Solution {
    Set<Integer> results = new HashSet<>();
    public int solution(String[] user_id, String[] banned_id) {
        dfs(user_id, banned_id, 0, 0);
        return results.size();
    }
    void dfs(String[] users, String[] banned, int index, int mask) {
        if (index == banned.length) {
            results.add(mask);
            return;
        }
        for (int i = 0; i < users.length; i++) {
            if ((mask & (1 << i)) != 0) continue;
            if (!same(users[i], banned[index])) continue;
            dfs(users, banned, index + 1, mask | (1 << i));
        }
    }
    boolean same(String a, String b) {
        if (a.length() != b.length()) return false;
        for (int i = 0; i < a.length(); i++) {
            if (b.charAt(i) != '*' && a.charAt(i) != b.charAt(i)) return false;
        }
        return true;
    }
}`,
  ),
  "queens-cpp": program(
    "cpp",
    ["stones", "[2,4,1,3], 2"],
    `#include <vector>
#include <cstdlib>
using namespace std;
int n, answer;
vector<int> cols;
bool safe(int row, int col) {
    for (int r = 0; r < row; r++) {
        if (cols[r] == col || abs(cols[r] - col) == row - r) return false;
    }
    return true;
}
void place(int row) {
    if (row == n) {
        answer++;
        return;
    }
    for (int col = 0; col < n; col++) {
        if (safe(row, col)) {
            cols.push_back(col);
            place(row + 1);
            cols.pop_back();
        }
    }
}
int solution(vector<int> stones, int k) {
    n = stones.size();
    place(0);
    return answer;
}`,
  ),
  "orders-py": program(
    "python",
    ["stones", "[2,4,1], 2"],
    `def solution(stones, k):
    result = []
    used = [False] * len(stones)
    def permute(path):
        if len(path) == k:
            result.append(path)
            return
        for i in range(len(stones)):
            if used[i]:
                continue
            used[i] = True
            permute(path + [stones[i]])
            used[i] = False
    permute([])
    return len(result)`,
  ),
  "rooms-py": program(
    "python",
    ["hotel", "10, [1,3,4,1,3,1]"],
    `def solution(k, room_number):
    rooms = {}
    def find(n):
        if n not in rooms:
            rooms[n] = n + 1
            return n
        rooms[n] = find(rooms[n])
        return rooms[n]
    answer = []
    for wanted in room_number:
        answer.append(find(wanted))
    return answer`,
  ),
  "basket-js": program(
    "javascript",
    ["crane", "[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]], [1,5,3,5,1,2,1,4]"],
    `function solution(board, moves) {
  const basket = [];
  let answer = 0;
  moves.forEach((move) => {
    for (let i = 0; i < board.length; i++) {
      const doll = board[i][move - 1];
      if (doll !== 0) {
        board[i][move - 1] = 0;
        if (basket[basket.length - 1] === doll) {
          basket.pop();
          answer += 2;
        } else {
          basket.push(doll);
        }
        break;
      }
    }
  });
  return answer;
}`,
  ),
};
