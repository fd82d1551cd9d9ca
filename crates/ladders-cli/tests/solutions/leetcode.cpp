#define ll long long
static const auto fast = [] {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    return 0;
}();

class Solution {
   public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), goal = n * n;
        cout << "side " << n;
        vector<ll> rolls(goal + 1, -1);
        queue<int> waiting({1});
        for (rolls[1] = 0; !waiting.empty(); waiting.pop()) {
            int square = waiting.front();
            for (int landing = square + 1; landing <= min(square + 6, goal); ++landing) {
                int row = (landing - 1) / n, column = (landing - 1) % n;
                int end = board[n - 1 - row][row % 2 ? n - 1 - column : column];
                int rest = end == -1 ? landing : end;
                if (rolls[rest] < 0) rolls[rest] = rolls[square] + 1, waiting.push(rest);
            }
        }
        return rolls[goal];
    }
};

int main() { puts("the author's own trial"); }
