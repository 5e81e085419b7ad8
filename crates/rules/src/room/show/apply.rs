//! The one place where a show changes.

use protocol::{host::Mark, room::SeatId};

use super::{
    Member, Pass, Show, ShowEvent,
    clock::Clock,
    game::{Progress, Step, Stroke},
};
use crate::{Millis, Timestamp, room::News};

impl Show {
    pub(in crate::room) fn apply(
        &mut self,
        event: &ShowEvent,
        at: Timestamp,
        news: &mut Vec<News>,
    ) {
        self.active_at = at;
        let game = &mut self.game;
        news.push(News::Desk);
        match event {
            ShowEvent::Seated { seat, pupil, team_code, on_paper } => {
                let member = Member {
                    pupil: *pupil,
                    team_code: team_code.clone(),
                    on_paper: *on_paper,
                    ..Member::default()
                };
                self.members.insert(*seat, member);
                self.codes_made += u64::from(team_code.is_some());
                self.passes.extend(team_code.clone().map(|code| (code, Pass::Team(*seat))));
                pupil.iter().for_each(|pupil| self.pupils[*pupil].seat = Some(*seat));
                game.enrol(*seat);
                // Those with less than nothing have dropped a place.
                let below = game.ranking.iter().rev().take_while(|other| *other != seat);
                news.extend(below.copied().map(News::You));
            }
            ShowEvent::Manned { seat, device } => {
                game.arrive(*seat);
                let Some(member) = self.members.get_mut(seat) else { return };
                self.manned += u32::from(member.devices.is_empty());
                member.devices.reserve_exact(1);
                member.devices.push(device.clone());
                member.on_paper = false;
                self.barred.remove(device);
                self.devices.insert(device.clone(), *seat);
                news.push(News::Answered);
            }
            ShowEvent::Freed { device } => self.free(device, news),
            ShowEvent::Unseated { seat, barred } => self.unseat(&[*seat], *barred, news),
            ShowEvent::Cleared { seats } => self.unseat(seats, true, news),
            ShowEvent::MoveCode { seat, code } => {
                let Some(member) = self.members.get_mut(seat) else { return };
                std::mem::replace(&mut member.move_code, code.clone())
                    .map(|old| self.passes.remove(&old));
                self.codes_made += 1;
                self.passes.extend(code.clone().map(|code| (code, Pass::Move(*seat))));
            }
            ShowEvent::PupilsAdded(pupils) => {
                for pupil in pupils {
                    self.codes_made += 1;
                    self.passes.insert(pupil.code.clone(), Pass::Pupil(self.pupils.len()));
                    self.pupils.push(pupil.clone());
                }
                self.restate(news);
            }
            ShowEvent::PupilCode { pupil, code } => {
                let old = std::mem::replace(&mut self.pupils[*pupil].code, code.clone());
                self.passes.remove(&old);
                self.codes_made += 1;
                self.passes.insert(code.clone(), Pass::Pupil(*pupil));
            }
            ShowEvent::ExtraTime { pupil, percent } => {
                self.pupils[*pupil].extra_percent = *percent;
                news.extend(
                    self.pupils[*pupil].seat.map(News::You).into_iter().chain([News::Stage]),
                );
            }
            ShowEvent::PupilRenamed { pupil, name } => {
                self.pupils[*pupil].name.clone_from(name);
                self.restate(news);
            }
            ShowEvent::PupilRemoved { pupil } => {
                self.passes.remove(&self.pupils.remove(*pupil).code);
                for (at, moved) in self.pupils.iter().enumerate().skip(*pupil) {
                    self.passes.insert(moved.code.clone(), Pass::Pupil(at));
                    let member = moved.seat.and_then(|seat| self.members.get_mut(&seat));
                    member.into_iter().for_each(|member| member.pupil = Some(at));
                }
                self.restate(news);
            }
            ShowEvent::MadeClass => {
                self.settings.class = true;
                // The marks that were given stand.
                let to_come = game.questions.iter_mut().filter(|posed| !posed.is_closed());
                to_come.for_each(|posed| posed.closest = !posed.tied.is_empty());
                self.rescore(0..self.game.questions.len(), news);
            }
            ShowEvent::Locked(locked) => {
                self.locked = *locked;
                news.push(News::Stage);
            }
            ShowEvent::Muted { seat, muted } => {
                self.members.get_mut(seat).into_iter().for_each(|member| member.muted = *muted);
                news.push(News::You(*seat));
            }
            ShowEvent::Moved { to } => self.move_to(*to, at, news),
            ShowEvent::Collected => self.settle(Progress::Held, news),
            ShowEvent::Revealed => self.settle(Progress::Revealed, news),
            ShowEvent::Skipped => self.settle(Progress::Skipped, news),
            ShowEvent::ClockStarted => {
                game.clock = game.clock.take().map(|clock| Clock::running(clock.total, at));
                (game.paused, self.step) = (false, self.step + 1);
                news.push(News::Stage);
            }
            ShowEvent::Paused(paused) => {
                game.paused = *paused;
                game.clock.iter_mut().for_each(|clock| clock.set_paused(*paused, at));
                news.push(News::Stage);
            }
            ShowEvent::TimeAdded(time) => {
                // A break that has run out gets the whole of it.
                game.clock
                    .iter_mut()
                    .for_each(|clock| clock.total = clock.total.max(clock.used(at)) + *time);
                news.push(News::Stage);
            }
            ShowEvent::Spotlit(turn) => {
                game.spotlight = *turn;
                news.push(News::Stage);
            }
            ShowEvent::TieBreak(posed) => {
                game.steps.extend([Step::Question(game.questions.len()), Step::Podium]);
                game.questions.push((**posed).clone());
                self.move_to(self.game.at + 1, at, news);
            }
            ShowEvent::Loaded(next) => {
                *game = (**next).clone();
                self.step += 1;
                self.rescore(0..0, news);
            }
            ShowEvent::Handed { seat, question, handed } => {
                let open = game.on_show();
                let Some(script) = game.scripts.get_mut(seat) else { return };
                let was_done = script.has_answered(open.clone());
                script.answers.resize(script.answers.len().max(question + 1), None);
                script.answers[*question] = Some(handed.clone());
                game.done += u32::from(!was_done && script.has_answered(open));
                news.extend([News::You(*seat), News::Answered]);
            }
            ShowEvent::Appealed { seat, question } => {
                let handed = game
                    .scripts
                    .get_mut(seat)
                    .and_then(|script| script.answers.get_mut(*question)?.as_mut());
                handed.into_iter().for_each(|handed| handed.appealed = true);
                news.extend([News::You(*seat), News::Marks]);
                self.restate(news);
            }
            ShowEvent::Written { mark, right } => {
                game.pen.push(Stroke { mark: mark.clone(), undone: false });
                let (key, question) = (game.pen.len() as u32, self.marked_by(mark));
                for seat in right {
                    let handed = self
                        .game
                        .scripts
                        .get_mut(seat)
                        .zip(question)
                        .and_then(|(script, at)| script.answers.get_mut(at)?.as_mut());
                    handed.into_iter().for_each(|handed| handed.right_by.push(key));
                }
                self.rescore(question, news);
            }
            ShowEvent::Undone { stroke, undone } => {
                game.pen[*stroke].undone = *undone;
                self.rescore(self.marked_by(&self.game.pen[*stroke].mark), news);
            }
            ShowEvent::Looked { question } => {
                game.looking_at = Some(*question);
                news.push(News::Marks);
            }
            ShowEvent::Split(group) => {
                game.split.clone_from(group);
                news.push(News::Marks);
            }
            ShowEvent::Searched(text) => {
                self.search.clone_from(text);
                news.push(News::Marks);
            }
        }
    }

    pub(super) fn marked_by(&self, mark: &Mark) -> Option<usize> {
        self.game.shown(mark.turn()?)
    }

    /// A self-paced quiz keeps the closing time that was announced.
    pub(in crate::room) fn postpone(&mut self, by: Millis) {
        self.active_at += by;
        if *self.game.step() != Step::SelfPaced {
            self.game.clock.iter_mut().for_each(|clock| clock.give_back(by));
        }
    }

    pub(in crate::room) fn arrive(&mut self, seat: SeatId) {
        self.game.arrive(seat);
    }

    /// After the end, every change is a change to the report.
    pub(in crate::room) fn restate(&self, news: &mut Vec<News>) {
        news.extend(self.game.ended_at.map(|_| News::Report));
    }

    fn free(&mut self, device: &str, news: &mut Vec<News>) {
        let Some(seat) = self.devices.remove(device) else { return };
        if let Some(member) = self.members.get_mut(&seat) {
            member.devices.retain(|own| own != device);
            self.manned -= u32::from(member.devices.is_empty());
        }
        news.extend([News::Freed(seat), News::Answered]);
    }

    fn unseat(&mut self, seats: &[SeatId], barred: bool, news: &mut Vec<News>) {
        let mut answered = 0;
        for seat in seats {
            for device in
                self.members.get(seat).map(|member| member.devices.clone()).unwrap_or_default()
            {
                self.free(&device, &mut Vec::new());
                self.barred.extend(barred.then_some(device));
            }
            let Some(member) = self.members.remove(seat) else { continue };
            for code in member.team_code.iter().chain(&member.move_code) {
                self.passes.remove(code);
            }
            member.pupil.iter().for_each(|pupil| self.pupils[*pupil].seat = None);
            answered =
                answered.max(self.game.scripts.remove(seat).unwrap_or_default().answers.len());
        }
        if let [seat] = seats
            && *self.game.step() == Step::Lobby
            && self.game.earlier.is_none()
            && self.game.pen.is_empty()
        {
            // All are level, so nobody's place changes.
            self.game.ranking.retain(|other| other != seat);
        } else {
            self.rescore(0..answered, news);
        }
    }

    fn set_progress(&mut self, from: impl Fn(Progress) -> bool, to: Progress) -> Vec<usize> {
        let game = &mut self.game;
        let changed: Vec<usize> =
            game.on_show().filter(|at| from(game.questions[*at].progress)).collect();
        changed.iter().for_each(|at| game.questions[*at].progress = to);
        if let Some(last) =
            changed.last().filter(|_| matches!(to, Progress::Held | Progress::Revealed))
        {
            game.looking_at = Some(*last);
            game.last_revealed = Some(*last).filter(|_| matches!(game.step(), Step::Question(_)));
        }
        changed
    }

    fn settle(&mut self, to: Progress, news: &mut Vec<News>) {
        let changed = self.set_progress(|now| matches!(now, Progress::Open | Progress::Held), to);
        (self.game.clock, self.game.paused, self.game.spotlight) = (None, false, None);
        self.step += 1;
        self.rescore(changed, news);
    }

    fn move_to(&mut self, to: usize, at: Timestamp, news: &mut Vec<News>) {
        if matches!(self.game.progress(), Some(Progress::Open | Progress::Held)) {
            self.settle(Progress::Revealed, news);
        }
        (self.game.at, self.step) = (to, self.step + 1);
        self.set_progress(|now| now == Progress::Waiting, Progress::Open);
        let game = &mut self.game;
        (game.paused, game.spotlight, game.done) = (false, None, 0);
        game.clock = match game.step() {
            Step::Question(question) => {
                let terms = game.questions[*question].terms;
                let total = terms.seconds.map(Millis::seconds);
                total.map(|total| {
                    if terms.read_out { Clock::waiting(total) } else { Clock::running(total, at) }
                })
            }
            Step::Break { minutes: minutes @ 1.., .. } => {
                Some(Clock::running(Millis::seconds(minutes * 60), at))
            }
            _ => None,
        };
        if *game.step() == Step::Podium {
            game.ended_at.get_or_insert(at);
        }
        self.restate(news);
        news.extend([News::Stage, News::Table, News::Answered, News::Marks]);
        // A paper holds the extra time, the part in a tie-break and the answers on show.
        let is_personal = !self.pupils.is_empty() || self.game.ended_at.is_some();
        news.extend(is_personal.then_some(News::Scores));
    }

    fn rescore(&mut self, changed: impl IntoIterator<Item = usize>, news: &mut Vec<News>) {
        let game = &mut self.game;
        game.rescore(changed, self.settings);
        game.done =
            game.scripts.values().filter(|script| script.has_answered(game.on_show())).count()
                as u32;
        self.restate(news);
        news.extend([News::Stage, News::Table, News::Answered, News::Scores, News::Marks]);
    }
}
