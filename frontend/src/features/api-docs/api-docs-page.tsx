export { NotFoundPage as default } from '../../app/pages/not-found-page';
