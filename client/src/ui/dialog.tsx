import * as t from '@parlor/shared/messages/ui';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { keepAudible } from '../page/announce.ts';
import { Button } from './button.tsx';
import './dialog.css';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered: a sheet on a phone, a card on anything wider. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const dialog = ref.current;
    dialog?.showModal();
    keepAudible();
    return () => {
      dialog?.close();
      keepAudible();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this is a click on the backdrop, and Escape does the same
    <dialog
      class="dialog"
      ref={ref}
      aria-labelledby={id}
      onCancel={(event) => event.target === ref.current && onClose()}
      onClick={(event) => event.target === ref.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" aria-label={t.close} onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The words on the button that goes ahead. */
  action: string;
  /** Something is lost for good. */
  danger?: boolean;
  onConfirm(): void;
}

export function Confirm({ action, danger, onConfirm, children, ...dialog }: ConfirmProps): VNode {
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div class="dialog-actions">
        <Button onClick={dialog.onClose}>{t.cancel}</Button>
        <Button
          kind={danger ? 'danger' : 'primary'}
          onClick={() => {
            dialog.onClose();
            onConfirm();
          }}
        >
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
