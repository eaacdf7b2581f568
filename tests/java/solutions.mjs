// Java solutions as people keep them, each with slips that make it wrong. Model-written and model-labelled.

/** A place where the code can slip, as ‹right¦wrong›. */
const SLIP = /‹([^¦]*)¦([^›]*)›/g;

/** `owner` is the binary name of the class that holds `solution`. */
const java = (name, owner, marked) => ({
  name,
  problem: name.split(" ")[0],
  language: "java",
  owner,
  marked,
});

const MARKED = [
  java(
    "crane with a Stack",
    "Solution",
    `import java.util.*;

class Solution {
    public int solution(int[][] board, int[] moves) {
        int answer = 0;
        Stack<Integer> stack = new Stack<>();
        for (int move : moves) {
            for (int j = 0; j < board.length; j++) {
                if (board[j][move - 1] != 0) {
                    if (‹!stack.isEmpty() && ¦›stack.peek() == board[j][move - 1]) {
                        stack.pop();
                        answer += ‹2¦1›;
                    } else stack.push(board[j][move - 1]);
                    board[j][move - 1] = 0;‹
                    break;¦›
                }
            }
        }
        return answer;
    }
}`,
  ),
  java(
    "crane with Korean names, a package and a main",
    "programmers.level1.인형뽑기",
    `package programmers.level1;

import java.util.ArrayList;
import java.util.List;

public class 인형뽑기 {
    static List<Integer> 바구니 = new ArrayList<>();
    static int count;

    public static void main(String[] args) {
        System.out.println("답: " + solution(new int[][] {{0, 1}, {1, 2}}, new int[] {1, 2}));
    }

    private static int pick(int[][] board, int col) {
        int row = 0, doll;
        while (row < board.length && board[row][col] == 0) row++;
        if (row == board.length) return 0;
        doll = board[row][col];
        board[row][col] = 0;
        return doll;
    }

    public static int solution(int[][] board, int[] moves) {
        for (int i = ‹0¦1›; i < moves.length; i++) {
            int doll = pick(board, moves[i]‹ - 1¦›);
            if (doll == 0) continue;
            int last = 바구니.size() - 1;
            if (last >= 0 && 바구니.get(last) == doll) {
                바구니.remove(last);
                count += 2;
            } else {
                바구니.add(doll);
            }
        }
        return count;
    }
}`,
  ),
  java(
    "tuple with split",
    "Solution",
    String.raw`import java.util.*;

class Solution {
    public ArrayList<Integer> solution(String s) {
        ArrayList<Integer> answer = new ArrayList<>();
        String[] sets = s.substring(2, s.length() - ‹2¦1›).split(‹"\\},\\{"¦"},{"›);
        Arrays.sort(sets‹, (a, b) -> a.length() - b.length()¦›);
        for (String set : sets) {
            for (String item : set.split(",")) {
                int number = Integer.parseInt(item);
                if (‹!¦›answer.contains(number)) answer.add(number);
            }
        }
        return answer;
    }
}`,
  ),
  java(
    "tuple with streams",
    "Solution",
    String.raw`import java.util.*;
import java.util.regex.*;

class Solution {
    public int[] solution(String s) {
        Map<Integer, Integer> counts = new HashMap<>();
        Matcher matcher = Pattern.compile("\\d‹+¦›").matcher(s);
        while (matcher.find()) counts.merge(Integer.valueOf(matcher.group()), 1, Integer::sum);
        return counts.entrySet().stream()‹
            .sorted((a, b) -> {
                return b.getValue() - a.getValue();
            })¦›
            .mapToInt(Map.Entry::getKey)
            .toArray();
    }
}`,
  ),
  java(
    "tuple with boxed numbers",
    "Solution",
    `import java.util.*;

class Solution {
    public int[] solution(String s) {
        List<List<Integer>> sets = new ArrayList<>();
        for (String part : s.replace("{", "").split("}")) {
            List<Integer> set;
            set = new ArrayList<>();
            StringTokenizer tokens = new StringTokenizer(part, ",");
            while (tokens.hasMoreTokens()) set.add(Integer.parseInt(tokens.nextToken()));
            sets.add(set);
        }
        sets.sort(Comparator.comparingInt(List::size));
        Integer[] found = new Integer[sets.size()];
        for (int i = 0; i < found.length; i++) {
            next:
            for (Integer item : sets.get(i)) {
                for (int j = 0; j < i; j++) {
                    if (‹found[j].equals(item)¦found[j] == item›) continue next;
                }
                found[i] = item;
            }
        }
        return Arrays.stream(found).mapToInt(item -> item).toArray();
    }
}`,
  ),
  java(
    "banned with static sets",
    "Solution",
    `import java.util.*;

class Solution {
    static final HashSet<HashSet<String>> lists = new HashSet<>();
    static String[] users, banned;

    public int solution(String[] user_id, String[] banned_id) {
        users = user_id;
        banned = banned_id;
        dfs(new HashSet<>(), 0);
        return lists.size();
    }

    static void dfs(HashSet<String> chosen, int depth) {
        if (depth == banned.length) {
            lists.add(new HashSet<>(chosen));‹
            return;¦›
        }
        for (String user : users) {
            if (matches(user, banned[depth]) && chosen.add(user)) {
                dfs(chosen, depth + 1);
                chosen.remove(user);
            }
        }
    }

    static boolean matches(String id, String pattern) {
        if (id.length() ‹!=¦>› pattern.length()) return false;
        for (int i = 0; i < id.length(); i++) {
            char c = pattern.charAt(i);
            if (c != '*' ‹&&¦||› c != id.charAt(i)) return false;
        }
        return true;
    }
}`,
  ),
  java(
    "banned with masks and fields",
    "Main",
    `import java.util.*;

public class Main {
    private final Set<Integer> masks = new TreeSet<>();
    private boolean[][] fits;

    public int solution(String[] user_id, String[] banned_id) {
        fits = new boolean[banned_id.length][user_id.length];
        for (int b = 0; b < banned_id.length; b++)
            for (int u = 0; u < user_id.length; u++)
                fits[b][u] = user_id[u].matches(banned_id[b].replace("*", ‹"."¦".*"›));
        go(0, 0);
        return masks.size();
    }

    private void go(int b, int mask) {
        if (b == fits.length) masks.add(mask);
        else
            for (int u = 0; u < fits[b].length; u++)
                if (fits[b][u] && (mask >> u & 1) == 0) go(b + 1, mask ‹|¦&› 1 << u);
    }
}`,
  ),
  java(
    "hotel with a recursive find",
    "Solution",
    `import java.util.*;

class Solution {
    Map<Long, Long> next = new HashMap<>();

    public long[] solution(long k, long[] room_number) {
        long[] answer = new long[room_number.length];
        for (int i = 0; i < answer.length; i++) answer[i] = find(‹¦(int) ›room_number[i]);
        return answer;
    }

    long find(long room) {
        if (!next.containsKey(room)) {
            next.put(room, room + ‹1¦2›);
            return room;
        }
        long free = find(next.get(room));
        next.put(room, free);
        return free;
    }
}`,
  ),
  java(
    "hotel with a helper class",
    "Solution",
    `import java.util.*;

class Run {
    static int made = 0;
    long end;

    Run(long end) {
        super();
        this.end = end;
        made++;
    }
}

class Solution {
    public long[] solution(long k, long[] room_number) {
        TreeMap<Long, Run> runs = new TreeMap<>();
        long[] answer = new long[room_number.length];
        for (long want : room_number) {
            Map.Entry<Long, Run> below = runs.floorEntry(want);
            boolean isTaken = ‹below != null && ¦›below.getValue().end >= want - 1;
            long room = isTaken ? Math.‹max¦min›(want, below.getValue().end + 1) : want;
            Run above = runs.remove(room + 1);
            answer[Run.made] = room;
            runs.put(isTaken ? below.getKey() : room, new Run(above == null ? room : above.end));
        }
        return answer;
    }
}`,
  ),
  java(
    "stones with a binary search",
    "Solution",
    `class Solution {
    public int solution(int[] stones, int k) {
        int low = 1, high = 200000000, answer = 0;
        while (low ‹<=¦<› high) {
            int mid = (low + high) / 2;
            if (canCross(stones, k, mid)) {
                answer = mid;
                low = mid + 1;
            } else {
                high = mid - 1;
            }
        }
        return answer;
    }

    private boolean canCross(int[] stones, int k, int friends) {
        int skipped = 0;
        for (int stone : stones) {
            skipped = stone < friends ? skipped + 1 : 0;
            if (skipped ‹>=¦>› k) return false;
        }
        return true;
    }
}`,
  ),
  java(
    "stones with a deque, in a nested class",
    "Stones$Solution",
    `import java.util.*;

public class Stones {
    static class Solution {
        public int solution(int[] stones, int k) {
            Deque<Integer> window = new ArrayDeque<>();
            int best = Integer.MAX_VALUE‹¦ + 1›, i = 0;
            do {
                try {
                    while (stones[window.getLast()] <= stones[i]) window.‹pollLast¦pollFirst›();
                } catch (NoSuchElementException empty) {
                    System.out.print("");
                }
                window.addLast(i);
                switch (i - window.peekFirst() - k) {
                    case 0:
                        window.pollFirst();
                        break;
                    default:
                }
                if (i >= k‹ - 1¦›) best = Math.min(best, stones[window.peekFirst()]);
            } while (++i < stones.length);
            return best;
        }
    }
}`,
  ),
];

/** The code with one slip made, or with none. */
function written(marked, chosen) {
  let index = 0;
  return marked.replace(SLIP, (_, right, wrong) => (index++ === chosen ? wrong : right));
}

export const RIGHT = MARKED.map(({ marked, ...solution }) => ({ ...solution, code: written(marked, -1) }));

/** Each has the line of its slip. */
export const WRONG = MARKED.flatMap(({ marked, name, ...solution }) =>
  [...marked.matchAll(SLIP)].map(({ 1: right, 2: wrong, index }, chosen) => ({
    ...solution,
    name: `${name}: ${right.trim().split("\n")[0] || "nothing"} as ${wrong.trim() || "nothing"}`,
    code: written(marked, chosen),
    line: written(marked.slice(0, index), -1).split("\n").length,
  })),
);

export const named = (start) => [...RIGHT, ...WRONG].find(({ name }) => name.startsWith(start));
