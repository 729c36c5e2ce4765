package gomoku.net.tls;

import static gomoku.api.text.Text.tr;

import gomoku.api.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;

/** The host's key and certificate. They are kept, so that a guest knows a host that has restarted. */
public record Identity(PrivateKey key, Certificate certificate) {
    private static final String HEADER = "gomoku-host-key 1";

    /** The stored identity, or a new one. If that cannot be stored, it lasts as long as the program. */
    public static Identity of(Path home, Consumer<Text> warn) throws GeneralSecurityException {
        Path file = home.resolve("host.key");
        try {
            if (!Files.exists(file)) {
                store(create(), file);
            }
            return read(Files.readAllLines(file));
        } catch (IOException | GeneralSecurityException | IllegalArgumentException e) {
            warn.accept(Text.of(
                    "{0} cannot be used ({1}), so a guest will not know this host after a restart.",
                    file, e.getMessage()));
            return create();
        }
    }

    static Identity create() throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
        generator.initialize(new ECGenParameterSpec("secp256r1"));
        KeyPair keys = generator.generateKeyPair();
        return new Identity(keys.getPrivate(), certificate(SelfSigned.certificate(keys)));
    }

    private static Identity read(List<String> lines) throws IOException, GeneralSecurityException {
        if (lines.size() < 3 || !lines.get(0).equals(HEADER)) {
            throw new IOException(tr("it is damaged, or from a newer Gomoku"));
        }
        Base64.Decoder decoder = Base64.getDecoder();
        return new Identity(
                KeyFactory.getInstance("EC").generatePrivate(new PKCS8EncodedKeySpec(decoder.decode(lines.get(1)))),
                certificate(decoder.decode(lines.get(2))));
    }

    private static void store(Identity identity, Path file) throws IOException, GeneralSecurityException {
        Path draft = Files.createTempFile(Files.createDirectories(file.getParent()), "host", ".new");
        try {
            PosixFileAttributeView posix = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
            if (posix != null) {
                posix.setPermissions(PosixFilePermissions.fromString("rw-------"));
            }
            Base64.Encoder encoder = Base64.getEncoder();
            Files.write(
                    draft,
                    List.of(
                            HEADER,
                            encoder.encodeToString(identity.key().getEncoded()),
                            encoder.encodeToString(identity.certificate().getEncoded())));
            Files.move(draft, file);
        } catch (FileAlreadyExistsException anotherInstanceWasQuicker) {
            // Its key serves as well.
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static Certificate certificate(byte[] encoded) throws GeneralSecurityException {
        return CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(encoded));
    }
}
