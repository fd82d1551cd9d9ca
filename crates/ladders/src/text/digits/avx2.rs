//! The block parser on AVX2: the only `unsafe` code in this crate.
//!
//! The first pass classifies 64 bytes at a time and lists where each number ends. The second
//! takes the eight bytes before each end, blanks all that precedes the number, and turns digits
//! into integers with three multiply-adds, eight numbers at a time.
//!
//! # Safety
//!
//! Only one thing is unchecked: that the CPU has the instructions. An [`Avx2`] is proof of that.
//! Every memory access is an ordinary, bounds-checked slice operation.

use std::arch::x86_64::*;

use super::BLOCK_BYTES;

/// Spaces before the text, so that eight bytes precede every number's end.
const MARGIN: usize = 8;
/// Ends are below `BLOCK_BYTES`, a power of two, so masking with this lets the compiler see it.
const POSITION_MASK: usize = BLOCK_BYTES - 1;

type Text = [u8; MARGIN + BLOCK_BYTES];
/// At most every other byte ends a number; the rest is room to write ahead.
type Ends = [u16; BLOCK_BYTES / 2 + 40];

#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    pub fn parse_block(
        self,
        block: &[u8],
        lowest: u32,
        highest: u32,
        numbers: &mut Vec<u32>,
    ) -> Option<u32> {
        // SAFETY: `self` exists only if `detect` found every feature that the function enables.
        unsafe { parse_block(block, lowest, highest, numbers) }
    }
}

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn parse_block(block: &[u8], lowest: u32, highest: u32, numbers: &mut Vec<u32>) -> Option<u32> {
    let mut text: Text = [b' '; _];
    text[MARGIN..MARGIN + block.len()].copy_from_slice(block);
    let mut ends: Ends = [0; _];
    let (count, newlines) =
        find_ends(&text[MARGIN..][..block.len().next_multiple_of(64)], &mut ends)?;

    // Repeating the first number fills the last batch without disturbing the range check.
    let first = ends[0];
    ends[count..count + 8].fill(first);
    let before = numbers.len();
    numbers.resize(before + count.next_multiple_of(8), 0);
    let (mut least, mut most) =
        (_mm256_set1_epi32(lowest as i32), _mm256_set1_epi32(highest as i32));
    let mut short = _mm256_set1_epi8(-1);
    for (ends, values) in
        ends.as_chunks::<8>().0.iter().zip(numbers[before..].as_chunks_mut::<8>().0)
    {
        // Packing works within each half of a register, so this order comes out straight.
        let low = halves(&text, [ends[0], ends[1], ends[4], ends[5]], &mut short);
        let high = halves(&text, [ends[2], ends[3], ends[6], ends[7]], &mut short);
        let batch =
            _mm256_madd_epi16(_mm256_packus_epi32(low, high), _mm256_set1_epi32(1 << 16 | 10_000));
        (least, most) = (_mm256_min_epu32(least, batch), _mm256_max_epu32(most, batch));
        *values = lanes(batch);
    }
    let valid = lanes(least) == [lowest; 8]
        && lanes(most) == [highest; 8]
        && _mm256_movemask_epi8(short) & 0x0101_0101 == 0x0101_0101;
    numbers.truncate(if valid { before + count } else { before });
    valid.then_some(newlines)
}

/// Lists the position after each number, and returns how many there are and how many newlines.
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn find_ends(text: &[u8], ends: &mut Ends) -> Option<(usize, u32)> {
    // A separator is the entry that its own low four bits select.
    let separators = _mm256_broadcastsi128_si256(_mm_setr_epi8(
        32, 0, 0, 0, 0, 0, 0, 0, 0, 9, 10, 0, 0, 13, 0, 0,
    ));
    let (mut count, mut newlines) = (0, 0);
    let (mut after_digit, mut after_return, mut faults) = (0, 0, 0);
    for (index, chunk) in text.as_chunks::<64>().0.iter().enumerate() {
        let (low, high) = (load(&chunk[..32]), load(&chunk[32..]));
        let bits = |test: &dyn Fn(__m256i) -> __m256i| {
            u64::from(_mm256_movemask_epi8(test(low)) as u32)
                | (_mm256_movemask_epi8(test(high)) as u64) << 32
        };
        // Moves the digits to the bottom of the signed range, where one comparison finds them.
        let digits = bits(&|bytes| {
            _mm256_cmpgt_epi8(
                _mm256_set1_epi8(-128 + 10),
                _mm256_add_epi8(bytes, _mm256_set1_epi8(80)),
            )
        });
        let spaces =
            bits(&|bytes| _mm256_cmpeq_epi8(_mm256_shuffle_epi8(separators, bytes), bytes));
        let feeds = bits(&|bytes| _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(10)));
        let returns = bits(&|bytes| _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(13)));
        faults |= !(digits | spaces) | (returns << 1 | after_return) & !feeds;
        newlines += feeds.count_ones();

        let mut found = (digits << 1 | after_digit) & !digits;
        (after_digit, after_return) = (digits >> 63, returns >> 63);
        let total = found.count_ones() as usize;
        // Writing a fixed number of slots, used or not, avoids a branch that cannot be predicted.
        let mut write = |slots: &mut [u16]| {
            for slot in slots {
                *slot = (index as u32 * 64 + found.trailing_zeros()) as u16;
                found &= found.wrapping_sub(1);
            }
        };
        let slots = &mut ends[count..count + 32];
        write(&mut slots[..11]);
        if total > 11 {
            write(&mut slots[11..20]);
            if total > 20 {
                write(&mut slots[20..]);
            }
        }
        count += total;
    }
    (faults == 0).then_some((count, newlines))
}

/// The four numbers before `ends`, each as two halves of four digits. Clears the first byte of a
/// lane of `short` if that number has eight digits or more.
#[target_feature(enable = "avx2")]
#[inline]
fn halves(text: &Text, ends: [u16; 4], short: &mut __m256i) -> __m256i {
    let word = |lane: usize| word(&text[usize::from(ends[lane]) & POSITION_MASK..]);
    let digits = _mm256_sub_epi8(
        _mm256_setr_epi64x(word(0), word(1), word(2), word(3)),
        _mm256_set1_epi8(48),
    );
    let mut blank = _mm256_cmpgt_epi8(_mm256_setzero_si256(), digits);
    blank = _mm256_or_si256(blank, _mm256_srli_epi64::<8>(blank));
    blank = _mm256_or_si256(blank, _mm256_srli_epi64::<16>(blank));
    blank = _mm256_or_si256(blank, _mm256_srli_epi64::<32>(blank));
    *short = _mm256_and_si256(*short, blank);
    let pairs =
        _mm256_maddubs_epi16(_mm256_andnot_si256(blank, digits), _mm256_set1_epi16(1 << 8 | 10));
    _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100))
}

#[inline]
fn word(bytes: &[u8]) -> i64 {
    bytes.first_chunk().copied().map_or(0, i64::from_le_bytes)
}

/// Compiles to one load.
#[target_feature(enable = "avx2")]
#[inline]
fn load(bytes: &[u8]) -> __m256i {
    _mm256_setr_epi64x(word(bytes), word(&bytes[8..]), word(&bytes[16..]), word(&bytes[24..]))
}

/// Compiles to one store.
#[target_feature(enable = "avx2")]
#[inline]
fn lanes(vector: __m256i) -> [u32; 8] {
    [
        _mm256_extract_epi32::<0>(vector) as u32,
        _mm256_extract_epi32::<1>(vector) as u32,
        _mm256_extract_epi32::<2>(vector) as u32,
        _mm256_extract_epi32::<3>(vector) as u32,
        _mm256_extract_epi32::<4>(vector) as u32,
        _mm256_extract_epi32::<5>(vector) as u32,
        _mm256_extract_epi32::<6>(vector) as u32,
        _mm256_extract_epi32::<7>(vector) as u32,
    ]
}
