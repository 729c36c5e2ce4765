package gomoku.sound;

import static gomoku.sound.SoundOptions.MUTED;
import static gomoku.sound.SoundOptions.VOLUME;

import gomoku.api.Subscription;
import gomoku.api.game.Game;
import gomoku.api.game.SoundEffects;
import gomoku.api.options.Options;
import gomoku.support.Threads;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** Plays sounds on a thread of its own, so that a slow or stuck device delays nothing but other sounds. */
@Component
public final class SoundService implements SoundEffects {
    /** Room for a last click and the closing tune. When moves come faster than that, the oldest clicks are dropped. */
    private static final int BACKLOG = 2;

    private final Options options;
    private final Subscription preview;
    private final Speaker speaker;
    private final ExecutorService player = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(BACKLOG),
            Threads.factory("gomoku-sound"),
            new ThreadPoolExecutor.DiscardOldestPolicy());
    private final ScheduledThreadPoolExecutor timer = Threads.scheduler("gomoku-sound-timer");

    @Activate
    public SoundService(@Reference Options options) {
        this(options, new SystemSpeaker());
    }

    SoundService(Options options, Speaker speaker) {
        this.options = options;
        this.speaker = speaker;
        preview = options.watch(VOLUME, volume -> {
            if (!options.isOverridden(VOLUME)) {
                play(Sound.CLICK);
            }
        });
    }

    @Deactivate
    void deactivate() {
        preview.close();
        timer.shutdownNow();
        player.shutdownNow();
    }

    @Override
    public Subscription follow(Game game) {
        SoundTrigger trigger = new SoundTrigger(this::play, timer);
        Subscription snapshots = game.subscribe(trigger::accept);
        return () -> {
            snapshots.close();
            trigger.close();
        };
    }

    private void play(Sound sound) {
        int volume = volume();
        if (!isMuted() && volume > 0) {
            player.execute(() -> speaker.play(sound, volume));
        }
    }

    @Override
    public boolean isMuted() {
        return options.get(MUTED);
    }

    @Override
    public void setMuted(boolean muted) {
        options.set(MUTED, muted);
    }

    @Override
    public int volume() {
        return options.get(VOLUME);
    }

    @Override
    public void setVolume(int percent) {
        options.set(VOLUME, Math.max(VOLUME.least(), Math.min(VOLUME.most(), percent)));
    }
}
