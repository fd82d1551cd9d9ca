//! The distribution as bars, a terminal chart and CSV.

use crate::error::Change;
use crate::odds::Distribution;
use crate::words::{number, percent};
use crate::{Error, Result};

/// The chance of a run of lengths.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Bar {
    #[serde(rename = "from")]
    pub first: f64,
    #[serde(rename = "to")]
    pub last: f64,
    pub chance: f64,
}

impl Bar {
    pub(super) fn label(self) -> String {
        if self.first == self.last {
            number(self.first, 0)
        } else if self.last >= 1e9 {
            format!("to {}", number(self.last, 0))
        } else {
            format!("{}-{}", number(self.first, 0), number(self.last, 0))
        }
    }
}

/// The least of 1, 2, 5, 10, 20 and so on, in any decade, that is at least `least`.
pub(super) fn round_step(least: f64) -> f64 {
    let decade = 10f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0]
        .map(|step| step * decade)
        .into_iter()
        .find(|&step| step >= least)
        .unwrap_or(10.0 * decade)
}

impl Distribution {
    /// About `most` bars or fewer, of one round width, that hold this share of the games that end.
    /// None if no game ends or too little is known.
    pub fn bars(&self, most: u32, share: f64) -> Vec<Bar> {
        let at = |share: f64| self.percentile(self.ends * share);
        let (Some(low), Some(high)) = (at(1e-6), at(share)) else { return Vec::new() };
        if self.ends == 0.0 {
            return Vec::new();
        }
        let width = round_step(((high - low + 1.0) / f64::from(most - 1)).max(1.0));
        let start = ((low - 1.0) / width).floor() * width + 1.0;
        let firsts = (0..most).map(|index| start + f64::from(index) * width);
        let bar = |first: f64| {
            let chance = self.chance_between(first.max(0.0), first + width)?;
            Some(Bar { first: first.max(0.0), last: first + width - 1.0, chance })
        };
        firsts.take_while(|&first| first <= high).map_while(bar).collect()
    }

    /// Lines of bars for a terminal, with a last one for all longer games.
    pub(super) fn chart(&self) -> Option<String> {
        const WIDTH: f64 = 44.0;
        let bars = self.bars(12, 0.95);
        let last = bars.last()?.last;
        let mut rows: Vec<(String, f64)> =
            bars.iter().map(|bar| (bar.label(), bar.chance)).collect();
        let longer = self.ends - self.chance_between(0.0, last + 1.0)?;
        rows.extend((longer > 1e-12 * self.ends).then(|| ("more".to_owned(), longer)));
        let tallest = rows.iter().map(|row| row.1).fold(0.0, f64::max);
        let labels = rows.iter().map(|row| row.0.len()).max()?.max(5);
        let mut text = format!("  {:>labels$}  games", self.unit());
        for (label, chance) in rows {
            let bar = "█".repeat((chance / tallest * WIDTH).round() as usize);
            let share =
                if chance > 0.0 && chance < 5e-5 { "<0.01%".into() } else { percent(chance) };
            text += format!("\n  {label:>labels$} {share:>6} {bar}").trim_end();
        }
        Some(text)
    }

    /// CSV with the columns `rolls_from`, `rolls_to` (or `turns_`), `chance` and `cumulative`.
    ///
    /// It goes on until all but a billionth of the games that end have ended. A row is one length,
    /// unless that would take over 100,000 rows.
    ///
    /// # Errors
    ///
    /// No game ends, or too little of the distribution could be worked out.
    pub fn to_csv(&self) -> Result<String> {
        let rows = self.rows()?;
        let mut total = self.chance_between(0.0, rows[0].first).unwrap_or(0.0);
        let mut csv = format!("{0}_from,{0}_to,chance,cumulative\n", self.unit());
        for Bar { first, last, chance } in rows {
            total = (total + chance).min(1.0);
            csv += &format!("{first},{last},{chance:?},{total:?}\n");
        }
        Ok(csv)
    }

    /// The rows of [`Distribution::to_csv`], of which there is at least one.
    pub fn rows(&self) -> Result<Vec<Bar>> {
        let bars = self.bars_to_show(100_000, 1.0 - 1e-9)?;
        // The rare games that are shorter than the first bar get rows too.
        let early =
            (self.shortest()..).map(|length| (length as f64, self.chance(length).unwrap_or(0.0)));
        let early = early.map(|(first, chance)| Bar { first, last: first, chance });
        let singly = bars[0].first == bars[0].last && bars[0].first < 1e6;
        let early: Vec<Bar> = early.take_while(|bar| singly && bar.first < bars[0].first).collect();
        Ok([early, bars].concat())
    }

    pub(super) fn bars_to_show(&self, most: u32, share: f64) -> Result<Vec<Bar>> {
        match self.bars(most, share) {
            _ if self.ends == 0.0 => Err(Error::invalid("no game on this board ends")
                .with_change("see what blocks the way", Change::to("command", "explain"))),
            bars if bars.is_empty() => {
                Err(Error::too_large("the distribution would take too long to work out")
                    .with_help("the mean and the spread are still in the report"))
            }
            bars => Ok(bars),
        }
    }
}
