// Tries a C or C++ solution's candidates for a fix, as `candidates/mod.rs` describes.
//
// If asked to, it takes over before the solution's own globals are made, and forks for each run.
// The child returns, and goes on to be an ordinary program or harness that has the run as its
// input. So this leaves the standard streams' buffers alone.

#define _GNU_SOURCE
#include "candidates.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_REQUEST = 1 << 22, MOST_PRINTED = 1 << 16, MOST_WORDS = 200, MICROSECONDS = 100000 };
enum { OUT_OF_STEPS = 99 };

char ladders_on[1 << 14];
static long steps_left;
static char request[MOST_REQUEST], printed[MOST_PRINTED];
static size_t held, used;
static int is_serving;

void ladders_step(void) {
    if (--steps_left < 0) _exit(OUT_OF_STEPS);
}

// A file of the author's own would have held the same input.
FILE* freopen(const char* name, const char* mode, FILE* stream) {
    if (is_serving) return stream;
    FILE* (*real)(const char*, const char*, FILE*) = dlsym(RTLD_NEXT, "freopen");
    return real(name, mode, stream);
}

static void put(int file, const char* text) {
    if (write(file, text, strlen(text)) < 0) _exit(1);
}

static char* next_request(void) {
    memmove(request, request + used, held -= used);
    char* end;
    while (!(end = (char*)memchr(request, '\n', held))) {
        ssize_t count = read(0, request + held, MOST_REQUEST - held);
        if (count <= 0) _exit(0);
        held += count;
    }
    *end = 0;
    used = end + 1 - request;
    return request;
}

// A harness's answers are the last words of its replies. A program's are all that it prints.
static void put_answers(void) {
    int is_harness = strstr(printed, "\001ladders:") != NULL, count = 0;
    char* rest = printed;
    for (char* word;
         count < MOST_WORDS && (word = strsep(&rest, is_harness ? "\n" : " \t\r\n;"));) {
        if (is_harness && !strstr(word, "\001ladders:answer")) continue;
        put(1, is_harness ? strrchr(word, ' ') + 1 : word);
        put(1, ",");
        count++;
    }
}

// True in the child.
static int run(char* input) {
    int in[2], out[2], status = 1;
    if (pipe(in) || pipe(out)) _exit(1);
    for (char* end = input; (end = strchr(end, '|'));) *end = '\n';
    fcntl(in[1], F_SETFL, O_NONBLOCK);
    put(in[1], input);
    put(in[1], "\n");
    close(in[1]);
    pid_t child = fork();
    if (child == 0) {
        struct itimerval limit = {{0, 0}, {0, MICROSECONDS}};
        setitimer(ITIMER_PROF, &limit, NULL);
        dup2(in[0], 0), dup2(out[1], 1), dup2(open("/dev/null", O_WRONLY), 2), close(out[0]);
        return 1;
    }
    close(in[0]), close(out[1]);
    size_t length = 0;
    for (ssize_t count; (count = read(out[0], printed + length, MOST_PRINTED - 1 - length)) > 0;)
        length += count;
    printed[length] = 0;
    close(out[0]);
    waitpid(child, &status, 0);
    int is_endless = WIFEXITED(status) && WEXITSTATUS(status) == OUT_OF_STEPS;
    status == 0 ? put_answers() : put(1, is_endless ? "?" : "!");
    put(1, ";");
    return 0;
}

__attribute__((constructor(101))) static void serve(void) {
    is_serving = getenv("LADDERS_HAS_CANDIDATES") != NULL;
    if (!is_serving) return;
    setenv("OUTPUT_PATH", "/dev/stdout", 1);
    put(1, "\001ladders:ready\n");
    for (;;) {
        char* rest = next_request();
        steps_left = atol(strsep(&rest, "\t"));
        memset(ladders_on, 0, sizeof ladders_on);
        for (char* flags = strsep(&rest, "\t"); flags;)
            ladders_on[atoi(strsep(&flags, ",")) % sizeof ladders_on] = 1;
        put(1, "\001ladders:called\n\001ladders:answer 0 0 ");
        while (rest)
            if (run(strsep(&rest, "\t"))) return;
        put(1, "\n");
    }
}
