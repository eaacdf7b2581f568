// The types that the judge gives `solution`, for the problems that it has.
export const signatures = {
  crane: {
    java: "int solution(int[][] board, int[] moves)",
    cpp: "int solution(vector<vector<int>> board, vector<int> moves)",
  },
  tuple: { java: "int[] solution(String s)", cpp: "vector<int> solution(string s)" },
  banned: {
    java: "int solution(String[] user_id, String[] banned_id)",
    cpp: "int solution(vector<string> user_id, vector<string> banned_id)",
  },
  hotel: {
    java: "long[] solution(long k, long[] room_number)",
    cpp: "vector<long long> solution(long long k, vector<long long> room_number)",
  },
  stones: { java: "int solution(int[] stones, int k)", cpp: "int solution(vector<int> stones, int k)" },
};
