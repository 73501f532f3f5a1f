/** A room before its game: the seats, the bots and the invitation. */
import type { JSX } from 'preact';
import { t } from '../i18n/language';
import { Icon } from '../ui/icons';
import { nameAt } from './names';
import { Page, WorkButton } from './parts';
import { type Seated, STRENGTHS } from './protocol';
import { rematches } from './room';
import { Roster } from './roster';
import {
  Connection,
  Invite,
  isHost,
  LeaveSeat,
  OpenBoards,
  type RoomProps,
  settingsOf,
  TakeSeat,
} from './seating';
import { words } from './words';

function Bots({ room }: RoomProps): JSX.Element {
  const say = words();
  return (
    <fieldset class="bots">
      <legend>{say.addBot}</legend>
      {STRENGTHS.map((strength) => (
        <WorkButton key={strength} work={() => room.ask('bots', { strength })}>
          {say.strengths[strength]}
        </WorkButton>
      ))}
    </fieldset>
  );
}

function Start(props: RoomProps): JSX.Element {
  const { room, state } = props;
  const say = words();
  return (
    <div class="start">
      <LeaveSeat {...props} />
      {isHost(state) ? (
        <WorkButton kind="button primary" work={() => room.ask('start')}>
          {t().custom.start}
        </WorkButton>
      ) : (
        <p class="caption">
          {state.host === null ? say.noHost : say.waitingFor(nameAt(state, state.host))}
        </p>
      )}
    </div>
  );
}

export function Lobby(props: RoomProps): JSX.Element {
  const { room, state } = props;
  const say = words();
  const remover = ({ seat }: Seated): JSX.Element | false =>
    isHost(state) &&
    seat !== state.you && (
      <WorkButton
        kind="icon-button"
        label={say.remove(nameAt(state, seat))}
        work={() => room.ask('leave', { seat })}
      >
        <Icon name="close" />
      </WorkButton>
    );
  return (
    <Page title={say.modes[state.mode]} detail={settingsOf(state)}>
      <Connection room={room} />
      <div class="halves">
        <section class="card lobby">
          <h3>{say.playerCount(state.players.length)}</h3>
          <Roster room={room} state={state}>
            {remover}
          </Roster>
          {rematches.has(room.id) && <p class="caption">{say.rematchStarts}</p>}
          {isHost(state) && <Bots {...props} />}
          <TakeSeat {...props} />
          <Start {...props} />
        </section>
        <div>
          <section class="card">
            <h3>{say.invite.title}</h3>
            <Invite {...props} />
          </section>
          <section class="card">
            <h3>{t().menu.help}</h3>
            <p>{say.modeHelp[state.mode]}</p>
            <OpenBoards {...props} />
          </section>
        </div>
      </div>
    </Page>
  );
}
