// What a text with many candidates for a fix needs. See `candidates.c`.

#pragma once

#ifdef __cplusplus
extern "C" {
#endif
extern char ladders_on[];
void ladders_step(void);
#ifdef __cplusplus
}
#endif
