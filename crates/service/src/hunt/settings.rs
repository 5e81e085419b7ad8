//! `/api/game-settings`: a hunt's state and its four numbers.

use live::Topic;
use protocol::{
    Code, Refusal, Reply,
    desk::HuntAction,
    hunt::{GameSettings, HuntId, HuntState},
};
use rules::Timestamp;
use serde_json::{Map, Value};
use store::hunt::HuntTx;

use super::{finish, open_as_organiser};
use crate::{Api, Call};

pub fn view(tx: &HuntTx, now: Timestamp) -> GameSettings {
    let (setup, state) = (tx.hunt.setup(), tx.hunt.state(now));
    GameSettings {
        id: tx.id,
        state,
        state_display_name: state.display_name().to_string(),
        players_per_team: setup.players_per_team,
        attempts_until_cooldown: setup.attempts,
        cooldown_duration: setup.cooldown_seconds,
        xpper_level: setup.xp_per_level,
    }
}

/// Changes all of `changes` or none.
pub async fn change(
    call: &Call,
    hunt: Option<HuntId>,
    changes: Map<String, Value>,
) -> Api<GameSettings> {
    let ((mut tx, _), now) = (open_as_organiser(call, hunt, true).await?, call.clock.now());
    let (mut setup, mut state) = (tx.hunt.setup().clone(), None::<HuntState>);
    for (field, value) in changes {
        let invalid =
            |rule: &str| Refusal::new(Code::InvalidSetting, format!("{field} {rule}.").into());
        let number = || {
            value
                .as_u64()
                .and_then(|number| number.try_into().ok())
                .ok_or_else(|| invalid("must be a whole number in range"))
        };
        match field.as_str() {
            "playersPerTeam" => setup.players_per_team = number()?,
            "attemptsUntilCooldown" => setup.attempts = number()?,
            "cooldownDuration" => setup.cooldown_seconds = number()?,
            "xpperLevel" => setup.xp_per_level = number()?,
            "state" => {
                let named = serde_json::from_value(value.clone());
                state = Some(named.map_err(|_| {
                    invalid("must be NOT_STARTED, IN_PROGRESS, PAUSED or FINISHED")
                })?);
            }
            // So that what GET gave can be sent back.
            "id" if value != tx.id.0 => {
                return Err(invalid("is not this hunt's; name another hunt with ?hunt="));
            }
            "id" | "stateDisplayName" => {}
            _ => return Err(invalid("is not a setting")),
        }
    }
    for action in [HuntAction::Configure(setup)].into_iter().chain(state.map(HuntAction::SetState))
    {
        tx.hunt_mut().edit(action, now)?;
    }
    tx.save().await?;
    let settings = view(&tx, now);
    finish(call, tx, [Topic::Hunt(settings.id)]).await?;
    Ok(Reply::ok("The settings are changed.", settings))
}
