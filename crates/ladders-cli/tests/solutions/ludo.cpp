// Recursive, so that a long chain of connections needs a judge's stack.
void reach(int square, vector<vector<int>>& ends, vector<bool>& seen, vector<int>& level) {
    if (seen[square]) return;
    seen[square] = true;
    for (int end : ends[square]) reach(end, ends, seen, level);
    level.push_back(square);
}

int modifiedLudo(vector<vector<int>>& connections, int n) {
    vector<vector<int>> ends(n + 1);
    for (auto& pair : connections) ends[pair[0]].push_back(pair[1]);
    vector<bool> seen(n + 1);
    vector<int> level;
    reach(1, ends, seen, level);
    int rolls = 0;
    for (; !seen[n]; ++rolls) {
        vector<int> next;
        for (int square : level)
            for (int to = square + 1; to <= min(square + 6, n); ++to) reach(to, ends, seen, next);
        level = next;
    }
    return rolls;
}
