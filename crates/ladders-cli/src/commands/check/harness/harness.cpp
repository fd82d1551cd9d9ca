// Calls a C++ solution's function for `ladders check`.
//
// LADDERS_CALL names the function. All but the call comes before the solution, whose macros
// (such as `#define int long long`) would otherwise change it.

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

namespace ladders_harness {

using Rows = std::vector<std::vector<int>>;
using Status = int;

inline void reply(const std::string& words) {
    std::printf("\001ladders:%s\n", words.c_str());
    std::fflush(stdout);
}

// Each number is followed by one space or newline.
inline int number() {
    int value = 0, sign = 1;
    for (int byte; (byte = std::getchar()) != ' ' && byte != '\n';) {
        if (byte == EOF) std::exit(0);
        if (byte == '-')
            sign = -1;
        else
            value = 10 * value + (byte - '0');
    }
    return sign * value;
}

template <class Function>
Status serve(Function function) {
    reply("ready");
    for (;;) {
        int size = number(), height = number(), width = number();
        Rows rows(height, std::vector<int>(width));
        for (auto& row : rows)
            for (int& cell : row) cell = number();
        reply("called");
        reply(std::to_string(function(rows, size)));
    }
}

}  // namespace ladders_harness

using namespace std;

#define main ladders_unused_main
#include "submitted.cpp"
#undef main

ladders_harness::Status main() {
#ifdef LADDERS_LUDO
    return ladders_harness::serve([](auto& connections, auto length) {
        // LintCode's order of arguments is the reverse of Code360's.
        if constexpr (requires { LADDERS_CALL(length, connections); }) {
            return LADDERS_CALL(length, connections);
        } else {
            return LADDERS_CALL(connections, length);
        }
    });
#else
    return ladders_harness::serve(
        [](ladders_harness::Rows& board, auto) { return LADDERS_CALL(board); });
#endif
}
