import * as t from '@parlor/shared/messages/night';
import type { NightGame, NightHighlight, NightPage } from '@parlor/shared/night';
import type { Person } from '@parlor/shared/room';
import type { VNode } from 'preact';
import { GameArt } from '../games/game-art.tsx';
import { gameChunk } from '../games/index.ts';
import { Names } from '../games/stage-parts.tsx';
import { guestAddress } from '../page/address.ts';
import { gameInfo } from '../page/game-infos.ts';
import { withShownNames } from '../page/given-names.ts';
import { href } from '../page/router.ts';
import { Share } from '../records/share.tsx';
import { listNames } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Page } from '../ui/page.tsx';
import { Podium, STEPS } from '../ui/podium.tsx';
import { Answered, day, gameName } from '../ui/record-parts.tsx';
import { Standings } from '../ui/standings.tsx';
import { useAnswer } from '../ui/use-answer.ts';
import './night.css';

export default function Night({ id }: { id: string }): VNode {
  const fetched = useAnswer<{ night: NightPage }>(`nights/${encodeURIComponent(id)}`);
  return (
    <Page title={t.title} width="wide">
      <Answered {...fetched}>{({ night }) => <Story night={night} />}</Answered>
    </Page>
  );
}

function Story({ night }: { night: NightPage }): VNode {
  // Those who have deleted themselves have no id to be listed by.
  const places = withShownNames(night.standings).map((place, at) => ({ ...place, id: place.id || `${at}`, gained: 0 }));
  const winners = places.filter(({ rank }) => rank === 1).map(({ name }) => name);
  return (
    <>
      <div class="night-result">
        <section class="night-podium">
          <p class="muted">{day(night.finishedAt)}</p>
          {winners.length > 0 && winners.length <= STEPS && <h2>{t.firstPlace({ names: listNames(winners) })}</h2>}
          <Podium places={places} count={places.length} cheer />
        </section>
        <div class="stack">
          <div class="card">
            <Standings label={t.scoreboard} places={places} />
          </div>
          <Share url={`${guestAddress()}n/${night.id}`} />
        </div>
      </div>
      {night.games.map((game) => (
        <Game key={game.id} game={game} />
      ))}
    </>
  );
}

function People({ people }: { people: Person[] }): VNode {
  return <Names of={[...people.keys()]} seats={withShownNames(people)} most={STEPS} />;
}

function Game({ game }: { game: NightGame }): VNode {
  const info = gameInfo(game.game);
  return (
    <section class="night-game" data-game={game.game}>
      <header>
        {info && <GameArt game={info} />}
        <h2>
          <a href={href(`m/${game.id}`)}>{gameName(game.game)}</a>
        </h2>
        {game.winners.length > 0 && (
          <p>
            <Icon name="crown" /> <span class="visually-hidden">{t.wonBy}</span> <People people={game.winners} />
          </p>
        )}
      </header>
      {game.highlights.length > 0 && (
        <ul>
          {game.highlights.map((highlight, at) => (
            <li key={at} class="card">
              <p class="muted" lang={game.language}>
                {highlight.caption}
              </p>
              {highlight.picture !== undefined && <Picture game={game.game} highlight={highlight} />}
              {highlight.text && <bdi lang={game.language}>{highlight.text}</bdi>}
              <People people={highlight.by} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function Picture({ game, highlight }: { game: string; highlight: NightHighlight }): VNode {
  const { use, Pending } = gameChunk(game);
  const Drawn = use()?.Picture;
  return Drawn ? <Drawn picture={highlight.picture} label={highlight.caption} /> : <Pending />;
}
