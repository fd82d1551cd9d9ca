// Writes a Modified Ludo input at the judge's limits: ten boards, each of a
// million squares and a million connections (about 138 MB).
//
//   workloads SHAPE SEED
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <numeric>
#include <random>
#include <string>
#include <vector>

namespace {

const int CASES = 10, SIZE = 1000000;

using Jump = std::pair<int, int>;
using Jumps = std::vector<Jump>;

std::mt19937_64 generator;

int below(int bound) { return int(generator() % bound); }

int on_board(int square) { return std::clamp(square, 1, SIZE); }

// Fills the board with random pairs, each changed by `shape`.
template <class Shape>
Jumps filled(Jumps jumps, Shape shape) {
    while (jumps.size() < SIZE) {
        int from = below(SIZE) + 1, to = below(SIZE) + 1;
        jumps.push_back(shape(from, to));
    }
    return jumps;
}

Jumps shuffled(Jumps jumps) {
    std::shuffle(jumps.begin(), jumps.end(), generator);
    return jumps;
}

Jump snake(int from, int to) { return {std::max(from, to), std::min(from, to)}; }

// Every square once, from the first to the last.
std::vector<int> random_path() {
    std::vector<int> path(SIZE);
    std::iota(path.begin(), path.end(), 1);
    std::shuffle(path.begin() + 1, path.end() - 1, generator);
    return path;
}

Jumps random_pairs() {
    return filled({}, [](int from, int to) { return Jump{from, to}; });
}

Jumps local() {
    return filled({}, [](int from, int) { return Jump{from, on_board(from + below(41) - 20)}; });
}

Jumps snakes() { return filled({}, snake); }

// One free path through every square.
Jumps chain() {
    std::vector<int> path = random_path();
    Jumps jumps(SIZE);
    for (int i = 0; i < SIZE; i++) jumps[i] = {path[i], path[(i + 1) % SIZE]};
    return shuffled(jumps);
}

Jumps forward() {
    return filled({}, [](int from, int) { return Jump{from, on_board(from + 1 + below(10))}; });
}

// 250 squares with about 4,000 connections each.
Jumps hubs() {
    return filled({}, [](int from, int to) { return Jump{from - (from - 1) % 4000 + 1999, to}; });
}

// Each ladder overshoots the foot of the next, and only a snake leads back to it in time.
Jumps backtrack() {
    Jumps jumps;
    for (int foot = 2; foot + 210 < SIZE; foot += 103) {
        jumps.push_back({foot, foot + 200});
        jumps.push_back({foot + 204, foot + 100});
    }
    return shuffled(filled(jumps, [](int from, int) {
        return Jump{from, on_board(from - below(30))};
    }));
}

// Snakes with a few short ladders, so that the snakes cannot be ignored.
Jumps mostly_snakes() {
    Jumps jumps;
    for (int foot = 2; foot + 50 < SIZE; foot += 10000) jumps.push_back({foot, foot + 50});
    return shuffled(filled(jumps, snake));
}

// A free path through half the squares, with as many connections back along it.
Jumps tangle() {
    std::vector<int> path = random_path();
    path[SIZE / 2] = SIZE;
    Jumps jumps;
    for (int i = 0; i < SIZE / 2; i++) {
        jumps.push_back({path[i], path[i + 1]});
        jumps.push_back({path[i], path[below(i + 1)]});
    }
    return shuffled(jumps);
}

const std::map<std::string, Jumps (*)()> SHAPES = {
    {"random", random_pairs}, {"local", local},
    {"snakes", snakes},       {"chain", chain},
    {"forward", forward},     {"hubs", hubs},
    {"backtrack", backtrack}, {"mostly-snakes", mostly_snakes},
    {"tangle", tangle},       {"crlf", local},
};

}  // namespace

int main(int argc, char **argv) {
    auto shape = SHAPES.find(argc == 3 ? argv[1] : "");
    if (shape == SHAPES.end()) {
        fputs("usage: workloads SHAPE SEED\nshapes:", stderr);
        for (auto &[name, make] : SHAPES) fprintf(stderr, " %s", name.c_str());
        fputs("\n", stderr);
        return 2;
    }
    generator.seed(atoi(argv[2]));
    const char *end = shape->first == "crlf" ? "\r\n" : "\n";
    printf("%d%s", CASES, end);
    for (int i = 0; i < CASES; i++) {
        printf("%d%s%d%s", SIZE, end, SIZE, end);
        for (auto [from, to] : shape->second()) printf("%d %d%s", from, to, end);
    }
}
