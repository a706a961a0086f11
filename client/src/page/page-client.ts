import type { Answer, Refusal } from '@parlor/shared/answer';
import { LANGUAGE } from '@parlor/shared/messages/languages';
import type { Action, CommandAnswer, CreateRequest, Emoji, Snapshot } from '@parlor/shared/protocol';
import { type JoinOptions, ParlorClient } from '../api/client.ts';
import type { ClientState } from '../api/state.ts';
import { roomWithShownNames } from './given-names.ts';
import { loadSentences, reword } from './reword.ts';

/** A client whose refusals and names are in the page's language. */
export class PageClient extends ParlorClient {
  override create(request?: CreateRequest): Promise<Answer<{ code: string }>> {
    return super.create(request).then(reword);
  }

  override join(options: JoinOptions): Promise<Answer<Snapshot>> {
    return super.join(options).then(reword);
  }

  override send<Reply = unknown>(action: Action, options?: { id?: string }): Promise<CommandAnswer<Reply>> {
    return super.send<Reply>(action, options).then(reword);
  }

  override react(emoji: Emoji): Promise<Answer> {
    return super.react(emoji).then(reword);
  }

  /** Like `subscribe`. A `reason` has no message until its words have arrived. */
  show(listener: (state: ClientState) => void): () => void {
    if (LANGUAGE === 'en') return this.subscribe(listener);
    let sent: Refusal | null = null;
    let reason: Refusal | null = null;
    let playing = false;
    const tell = (): void =>
      listener({ ...this.state, reason, room: this.state.room && roomWithShownNames(this.state.room) });
    const stop = this.subscribe((state) => {
      // During the countdown, so that the first wrong move does not wait for them.
      if (state.room?.match && !playing) void loadSentences();
      playing = !!state.room?.match;
      if (state.reason !== sent) {
        sent = state.reason;
        reason = sent && { ...sent, message: '' };
        if (sent) {
          void reword(sent).then((worded) => {
            if (sent !== state.reason) return;
            reason = worded;
            tell();
          });
        }
      }
      tell();
    });
    return () => {
      sent = null;
      stop();
    };
  }
}
