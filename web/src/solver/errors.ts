/** Makes an EngineError arrive whole from the worker. Both sides import this. */
import { transferHandlers } from 'comlink';
import { EngineError, type ErrorFields } from '../engine/types';

const plain = transferHandlers.get('throw');

if (plain) {
  transferHandlers.set('throw', {
    canHandle: plain.canHandle,
    serialize(thrown) {
      const { value } = thrown as { value: unknown };
      return value instanceof EngineError
        ? [{ engine: value.fields }, []]
        : plain.serialize(thrown);
    },
    deserialize(sent) {
      const { engine } = sent as { engine?: ErrorFields };
      if (engine) throw new EngineError(engine);
      return plain.deserialize(sent);
    },
  });
}
