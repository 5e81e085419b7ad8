//! HTTPS with a certificate that is ordered and renewed by ACME, and kept in the database.

use std::{io, sync::Arc};

use anyhow::{Result, ensure};
use axum::{
    extract::{Request, State},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use futures::StreamExt;
use rustls_acme::{AccountCache, AcmeConfig, CertCache, EventOk, is_tls_alpn_challenge};
use store::Store;
use tokio::{io::AsyncWriteExt, net::TcpStream};
use tokio_rustls::{
    LazyConfigAcceptor,
    rustls::{ClientConfig, RootCertStore, ServerConfig},
    server::TlsStream,
};
use tokio_util::either::Either;

/// The first byte of a TLS handshake, which no HTTP request starts with.
const HANDSHAKE: u8 = 22;

pub type Stream = Either<TcpStream, Box<TlsStream<TcpStream>>>;

/// Marks a request that came to this server by TLS.
#[derive(Clone, Copy)]
pub struct Encrypted;

#[derive(Clone)]
pub struct Https {
    visitors: Arc<ServerConfig>,
    challenges: Arc<ServerConfig>,
}

impl Https {
    /// The work that comes with it gets the certificate and renews it, and never ends.
    pub fn new(
        domain: &str,
        directory: &str,
        store: Store,
    ) -> Result<(Self, impl Future<Output = ()> + use<>)> {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        ensure!(
            !roots.is_empty(),
            "--domain needs this system's root certificates; install ca-certificates"
        );
        #[expect(
            deprecated,
            reason = "every other TLS library here uses ring, and a second would slow the build"
        )]
        let provider = tokio_rustls::rustls::crypto::ring::default_provider();
        let client = ClientConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();
        let config = AcmeConfig::new_with_client_config([domain], client.into());
        let mut state = config.directory(directory).cache(Kept(store)).state();
        let https = Self {
            visitors: state.default_rustls_config(),
            challenges: state.challenge_rustls_config(),
        };
        let renewing = async move {
            while let Some(event) = state.next().await {
                match event {
                    Ok(EventOk::DeployedCachedCert) => {
                        tracing::info!("serving the stored certificate")
                    }
                    Ok(EventOk::DeployedNewCert) => tracing::info!("serving a new certificate"),
                    Ok(EventOk::CertCacheStore) => tracing::info!("the certificate is stored"),
                    Ok(EventOk::AccountCacheStore) => {}
                    Err(error) => {
                        tracing::error!(%error, "could not get or keep a certificate; the domain must lead here on port 443")
                    }
                }
            }
        };
        Ok((https, renewing))
    }

    /// Plain HTTP is let through, to be redirected. `None` was the authority, checking the domain.
    pub async fn accept(&self, stream: TcpStream) -> io::Result<Option<Stream>> {
        let mut first = [0];
        stream.peek(&mut first).await?;
        if first != [HANDSHAKE] {
            return Ok(Some(Either::Left(stream)));
        }
        let hello = LazyConfigAcceptor::new(Default::default(), stream).await?;
        if is_tls_alpn_challenge(&hello.client_hello()) {
            hello.into_stream(Arc::clone(&self.challenges)).await?.shutdown().await?;
            return Ok(None);
        }
        Ok(Some(Either::Right(Box::new(hello.into_stream(Arc::clone(&self.visitors)).await?))))
    }
}

/// Sends plain HTTP to the same page of `site`. Health checks are answered, as they come by address.
pub async fn redirect(State(site): State<Arc<str>>, request: Request, next: Next) -> Response {
    let uri = request.uri();
    if request.extensions().get::<Encrypted>().is_some()
        || matches!(uri.path(), "/healthz" | "/readyz")
    {
        return next.run(request).await;
    }
    let page = uri.path_and_query().map(|page| page.as_str()).filter(|page| page.starts_with('/'));
    Redirect::permanent(&format!("{site}{}", page.unwrap_or("/"))).into_response()
}

struct Kept(Store);

#[async_trait::async_trait]
impl CertCache for Kept {
    type EC = store::Error;

    async fn load_cert(
        &self,
        domains: &[String],
        directory: &str,
    ) -> store::Result<Option<Vec<u8>>> {
        self.0.certificate(&format!("{directory} {}", domains.join(" "))).await
    }

    async fn store_cert(
        &self,
        domains: &[String],
        directory: &str,
        content: &[u8],
    ) -> store::Result<()> {
        self.0.save_certificate(&format!("{directory} {}", domains.join(" ")), content).await
    }
}

#[async_trait::async_trait]
impl AccountCache for Kept {
    type EA = store::Error;

    async fn load_account(
        &self,
        _contact: &[String],
        directory: &str,
    ) -> store::Result<Option<Vec<u8>>> {
        self.0.certificate(directory).await
    }

    async fn store_account(
        &self,
        _contact: &[String],
        directory: &str,
        key: &[u8],
    ) -> store::Result<()> {
        self.0.save_certificate(directory, key).await
    }
}
