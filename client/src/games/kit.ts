// What `import … from 'parlor/ui'` gives a game's screens. docs/adding-a-game.md is its tour.

export { getStroke } from 'perfect-freehand';
export type { ButtonHTMLAttributes, ComponentChildren, HTMLAttributes, TargetedPointerEvent, VNode } from 'preact';
export { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
export { default as WordListEditor } from '../lists/index.tsx';
export { act } from '../member/act.ts';
export { isMidMatch } from '../member/step-away.ts';
export { announce } from '../page/announce.ts';
export { mayHost } from '../page/site.ts';
export { recall, remember } from '../page/storage.ts';
export { toast } from '../page/toast.tsx';
export { artDie } from '../ui/art-die.tsx';
export { Avatar, colourOf, PlayerName } from '../ui/avatar.tsx';
export { Button } from '../ui/button.tsx';
export { classes } from '../ui/classes.ts';
export { Clock, LastSeconds } from '../ui/clock.tsx';
export { Confirm } from '../ui/dialog.tsx';
export { ClockField, Segmented, Select, Stepper, Switch, TextField } from '../ui/fields.tsx';
export { formatBest, formatClock, listNames, ordinal } from '../ui/format.ts';
export { vibrate } from '../ui/haptics.ts';
export { Icon } from '../ui/icon.tsx';
export { bold } from '../ui/markup.tsx';
export { pop, prefersStillness, shake } from '../ui/motion.ts';
export { CLASS_SIZE, PlayerGrid } from '../ui/player-grid.tsx';
export { PraiseOnly } from '../ui/praise.ts';
export { type Progress, ProgressStrip } from '../ui/progress-strip.tsx';
export { ScoreTable } from '../ui/score-table.tsx';
export { sound } from '../ui/sound.ts';
export { Tile, TileButton, type TileTone } from '../ui/tile.tsx';
export { editsWord, keepFocus, leftToComposition, useKeysAnywhere, useWordBox, VERBATIM } from '../ui/typing.ts';
export { useAttempt } from '../ui/use-attempt.ts';
export { Clue, WordMeaning } from './clue.tsx';
export { useHandIn, useKept } from './drafts.ts';
export { HowTo } from './how-to.tsx';
export { currentMatch, fetchDefinition, practise } from './room.ts';
export type {
  AllDayProps,
  GameIntro,
  GameScreens,
  HowToProps,
  ReplayProps,
  ReviewProps,
  RoundProps,
  SettingsProps,
} from './screens.ts';
export { clockNotes, WritingFields } from './settings-parts.tsx';
export { Names, ReadyGrid, StageBar, WrittenText } from './stage-parts.tsx';
export { StagedReveal, WordReveal } from './staged-reveal.tsx';
export { StrikeButton } from './strike.tsx';
export { SuggestionBox } from './suggestions.tsx';
export { LookUp, RoomWord, useWordLanguage, withWordLanguage } from './word-language.tsx';
export { AccentsField, ArticleField, CluesField, clueNotes, TogetherField, WordSource } from './word-source.tsx';
export { AnswerBoard, Ballot, FavouriteButton, SpectatorBallot, StagePrompt, WritingDesk } from './writing-parts.tsx';
